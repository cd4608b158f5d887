// From sketches to templates: first the paths, from left to right, then the queries under each path.

import { hammingDistance, type Simhash, simhash } from '../../text/similarity/simhash.ts';
import { groupBy } from '../../util/group-by.ts';
import type { Segment } from './segment.ts';
import { labelSiblings } from './siblings.ts';
import { isDocumentationHost, type Sketch } from './sketch.ts';
import { DOCUMENTATION, LISTING_PARAMETERS } from './vocabulary.ts';

export interface UrlTemplate {
  /** Host and path, with wildcards. */
  path: string;
  /** The sketches are in input order. */
  sketches: [Sketch, ...Sketch[]];
}

/** The Simhash weight of paging and sorting parameters. They seldom flip a bit, where another name flips several. */
const LISTING_WEIGHT = 1 / 256;
/** A query is compared with this many earlier ones at most, which keeps the work linear. */
const MAX_COMPARISONS = 128;

/** Sketches whose first `depth` segments fit `path`. */
interface Branch {
  path: string;
  parent?: string;
  depth: number;
  inDocumentation: boolean;
  sketches: Sketch[];
}

const asWritten = ({ stem, extension }: Segment): string => stem + extension;

/** Each path pattern with its sketches. A stack stands in for recursion, as a path can be any length. */
function* groupByPath(all: Sketch[]): Generator<[path: string, sketches: Sketch[]]> {
  const branches = Array.from(
    groupBy(all, ({ host }) => host),
    ([host, sketches]): Branch => ({ path: host, depth: 0, inDocumentation: isDocumentationHost(host), sketches }),
  );
  for (let branch = branches.pop(); branch; branch = branches.pop()) {
    const { path, parent, depth, inDocumentation, sketches } = branch;
    const ending = sketches.filter(({ segments }) => segments.length === depth);
    if (ending.length) yield [depth ? path : `${path}/`, ending];
    if (ending.length === sketches.length) continue;

    const longer = sketches.filter(({ segments }) => segments.length > depth);
    const segmentOf = ({ segments }: Sketch): Segment => segments[depth] as Segment;
    const labelOf = inDocumentation ? asWritten : labelSiblings(longer.map(segmentOf), parent);
    for (const [label, members] of groupBy(longer, (sketch) => labelOf(segmentOf(sketch)))) {
      const name = label.toLowerCase();
      branches.push({
        path: `${path}/${label}`,
        parent: name,
        depth: depth + 1,
        inDocumentation: inDocumentation || DOCUMENTATION.has(name),
        sketches: members,
      });
    }
  }
}

function hashNames(names: string[]): Simhash {
  const weightOf = (name: string): number => (LISTING_PARAMETERS.has(name.toLowerCase()) ? LISTING_WEIGHT : 1);
  // A constant feature is added, so that a low-weight name barely changes the hash even when it is the only name.
  return simhash([['?', 1], ...names.map((name) => [name, weightOf(name)] as const)]);
}

/** Groups sketches of one path whose parameter names are the same, or within `distance` bits of a group's first. */
function groupByNames(sketches: UrlTemplate['sketches'], distance: number): UrlTemplate['sketches'][] {
  if (sketches.length === 1) return [sketches];
  const exact = [...groupBy(sketches, ({ names }) => names.join('&')).values()];
  if (exact.length === 1 || distance === 0) return exact;
  const groups: UrlTemplate['sketches'][] = [];
  const leaders: { hash: Simhash; group: Sketch[] }[] = [];
  for (const group of exact) {
    const hash = hashNames(group[0].names);
    const near = leaders.find((leader) => hammingDistance(leader.hash, hash) <= distance);
    if (near) {
      for (const sketch of group) near.group.push(sketch);
      continue;
    }
    groups.push(group);
    if (leaders.length < MAX_COMPARISONS) leaders.push({ hash, group });
  }
  return groups;
}

function groupOnce(all: Sketch[], distance: number): UrlTemplate[] {
  const templates: UrlTemplate[] = [];
  for (const [path, samePath] of groupByPath(all)) {
    for (const bucket of groupBy(samePath, ({ selectors }) => selectors.join('&')).values()) {
      for (const sketches of groupByNames(bucket, distance)) templates.push({ path, sketches });
    }
  }
  return templates;
}

/**
 * Groups distinct sketches; each template starts with its earliest one. The first sketches are then grouped again
 * until none merge, which is what makes deduplication idempotent. The second round seldom finds anything.
 */
export function findTemplates(all: Sketch[], distance: number): UrlTemplate[] {
  let templates = groupOnce(all, distance);
  for (let count = all.length; templates.length < count; ) {
    count = templates.length;
    const byFirst = new Map(templates.map(({ sketches }) => [sketches[0], sketches]));
    const firsts = all.filter((sketch) => byFirst.has(sketch));
    const again = groupOnce(firsts, distance);
    if (again.length === count) break;
    templates = again.map(({ path, sketches }) => {
      return { path, sketches: sketches.flatMap((first) => byFirst.get(first) ?? []) as UrlTemplate['sketches'] };
    });
  }
  return templates;
}

/** Writes a template as `shop.example/products/{name}?page`, with the parameters of all its sketches. */
export function describe({ path, sketches }: UrlTemplate): string {
  const names = [...new Set(sketches.flatMap((sketch) => sketch.names))].sort();
  const query = [...sketches[0].selectors, ...names].join('&');
  return query ? `${path}?${query}` : path;
}
