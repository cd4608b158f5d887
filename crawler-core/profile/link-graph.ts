import { hashAnchors } from '../model/anchors.ts';
import { LIMITS } from '../model/limits.ts';
import { USES } from '../model/packed-links.ts';
import { loadCrawl } from '../model/stored-crawl.ts';
import { type LinkList, STARTS, type Store, scan } from '../model/tables.ts';
import { isWebUrl } from '../urls/web-url.ts';
import { type IdLists, IntLists, idListsFor } from '../util/int-lists.ts';
import { OfflineTest } from './offline.ts';
import { redirectOf } from './targets.ts';

/**
 * The bits in `LinkGraph.flags`. `linked` means a start URL, a link's target or a sitemap's entry, not just a
 * redirect's target.
 */
export const IS = {
  ownPage: 1,
  outside: 2,
  linked: 4,
  listed: 8,
  disallowed: 16,
  mayLackAnchor: 32,
  script: 64,
  frame: 128,
  /** Some link navigates to it, as opposed to loading it as an image or a script. */
  visited: 256,
  /** A folder's page that neither a link from the start URLs nor a sitemap leads to. */
  unlinked: 512,
  https: 1024,
  upgradesRequests: 2048,
  /** A sample of one of the site's tools, which is not judged. */
  tool: 4096,
};

/** The site's links, in typed arrays indexed by URL id, so that a million pages of thirty links take 120 MB. */
export interface LinkGraph {
  /** The fewest links from a start URL, or -1. Redirects cost nothing. */
  depth: Int32Array;
  /** The id of the URL where its redirects end, which is its own id if it has none. */
  end: Int32Array;
  /** The id of the URL that it redirects to, or 0. */
  onward: Int32Array;
  flags: Uint16Array;
  links: IdLists;
  wasOffline: boolean;
}

export const is = ({ flags }: LinkGraph, id: number, flag: keyof typeof IS): boolean =>
  ((flags[id] ?? 0) & IS[flag]) !== 0;

/** Whether the URL is meant to be opened as a page, and is not only loaded by others as a file or a frame. */
export const isOpened = (graph: LinkGraph, id: number): boolean =>
  is(graph, id, 'visited') || is(graph, id, 'listed') || is(graph, id, 'unlinked');

function mark({ flags }: LinkGraph, id: number, flag: keyof typeof IS): void {
  flags[id] = (flags[id] ?? 0) | IS[flag];
}

function includesSorted(values: Int32Array, value: number): boolean {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((values[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return values[low] === value;
}

/**
 * Also flags a page that links to an anchor whose hash its target lacks, so that only such pages need a close check.
 */
function addLinks(
  graph: LinkGraph,
  { id, targets, uses, anchors: named }: LinkList,
  anchors: IntLists<Int32Array>,
): void {
  graph.links.set(id, targets);
  for (let index = 0; index < uses.length; index++) {
    if (uses[index] === USES.script) mark(graph, targets[index] ?? 0, 'script');
    else if (uses[index] === USES.frame) mark(graph, targets[index] ?? 0, 'frame');
    else if (uses[index] !== USES.asset) mark(graph, targets[index] ?? 0, 'visited');
  }
  for (let pair = 0; pair < named.length; pair += 2) {
    const known = anchors.of(graph.end[targets[named[pair] ?? 0] ?? 0] ?? 0);
    // A target that is not an HTML page has no list of anchors, and is not checked.
    if (known.length > 0 && !includesSorted(known, named[pair + 1] ?? 0)) mark(graph, id, 'mayLackAnchor');
  }
}

/** Sets the depths breadth first, so that they do not depend on the order of the crawl. */
function spread(graph: LinkGraph, firsts: Iterable<number>, firstDepth: number): void {
  const reach = (targets: Iterable<number>, depth: number, level: number[]): void => {
    for (const target of targets) {
      mark(graph, target, 'linked');
      for (let id = target; id > 0 && graph.depth[id] === -1; id = graph.onward[id] ?? 0) {
        graph.depth[id] = depth;
        level.push(id);
      }
    }
  };
  let level: number[] = [];
  reach(firsts, firstDepth, level);
  for (let depth = firstDepth + 1; level.length > 0; depth++) {
    const next: number[] = [];
    for (const id of level) reach(graph.links.of(id), depth, next);
    level = next;
  }
}

/** Reads each stored visit and link list once. */
export async function loadLinkGraph(store: Store, follow = { sitemaps: true }): Promise<LinkGraph> {
  const { state, scope } = await loadCrawl(store);
  const size = state.nextUrlId;
  const onward = new Int32Array(size);
  const anchors = new IntLists(size, Int32Array);
  const graph = {
    depth: new Int32Array(size).fill(-1),
    end: new Int32Array(size),
    onward,
    flags: new Uint16Array(size),
    links: idListsFor(size),
    wasOffline: false,
  };

  const offline = new OfflineTest();
  for await (const visits of scan(store, 'visits')) {
    for (const visit of visits) {
      const page = visit.outcome === 'answered' ? visit.page : undefined;
      offline.consider(visit);
      onward[visit.id] = redirectOf(visit)?.to ?? 0;
      if (visit.outcome === 'answered' && visit.unjudged === 'all') mark(graph, visit.id, 'tool');
      if (page) anchors.set(visit.id, new Int32Array(hashAnchors(page.anchors)).sort());
      if (page?.upgradesRequests) mark(graph, visit.id, 'upgradesRequests');
      if (visit.url.startsWith('https:')) mark(graph, visit.id, 'https');
      if (!isWebUrl(visit.url) || !scope.contains(visit.url)) mark(graph, visit.id, 'outside');
      else if (page && !onward[visit.id]) mark(graph, visit.id, 'ownPage');
    }
  }
  graph.wasOffline = offline.wasOffline;
  for (let first = 0; first < size; first++) {
    let id = first;
    for (let hop = 0; hop <= LIMITS.redirects && onward[id]; hop++) id = onward[id] ?? 0;
    graph.end[first] = id;
  }
  for await (const lists of scan(store, 'links')) for (const list of lists) addLinks(graph, list, anchors);

  graph.depth[STARTS] = 0;
  spread(graph, graph.links.of(STARTS), 0);
  if (!follow.sitemaps) return graph;
  const listed: number[] = [];
  for await (const sitemaps of scan(store, 'sitemaps', 1)) {
    for (const id of sitemaps.flatMap(({ targets }) => targets)) listed.push(id);
    for (const id of sitemaps.flatMap(({ disallowed }) => disallowed)) mark(graph, id, 'disallowed');
  }
  for (const id of listed) mark(graph, id, 'listed');
  spread(graph, listed, 1);
  const [starts] = await store.get('links', [STARTS]);
  const unlinked = starts?.files?.filter((id) => graph.depth[id] === -1) ?? [];
  for (const id of unlinked) mark(graph, id, 'unlinked');
  spread(graph, unlinked, 1);
  return graph;
}
