/**
 * A page that answers 404 leads nowhere. A soft 404 is known for one only once its links have been requested, so the
 * report leaves out what they led to.
 */
import { KINDS } from '../../audits/kinds.ts';
import type { Finding, Kind } from '../../model/report.ts';
import { batches } from '../../model/tables.ts';
import { is, type LinkGraph } from '../../profile/link-graph.ts';
import type { ReportDraft } from './draft.ts';

export interface BehindMissingPages {
  ids: Set<number>;
  /** Whether a page's links count for a kind. */
  countsLinks(pageId: number, kind: Kind): boolean;
  keeps(finding: Finding): boolean;
}

/** A sign of a hack counts wherever it is, and a trap is no fault of one page. */
const countsAnywhere = (kind: Kind): boolean => KINDS[kind].isAlarming === true || KINDS[kind].proof === 'whole-crawl';

/** The ids that no start URL, sitemap or file of a folder leads to, but by way of these pages. */
function onlyBehind(graph: LinkGraph, missing: Set<number>): number[] {
  const isReached = graph.depth.map((depth, id) =>
    Number(depth === 0 || is(graph, id, 'listed') || is(graph, id, 'unlinked')),
  );
  const idsWith = (value: number): number[] => [...isReached.keys()].filter((id) => isReached[id] === value);
  const queue = idsWith(1);
  for (const id of queue) {
    for (const next of missing.has(id) ? [] : [graph.onward[id] ?? 0, ...graph.links.of(id)]) {
      if (!isReached[next]) queue.push(next);
      isReached[next] = 1;
    }
  }
  return idsWith(0).filter((id) => graph.depth[id] !== -1);
}

/** Call this once the pages are judged. It adds the URLs behind missing pages to the coverage. */
export async function findBehindMissingPages({
  store,
  site,
  skips,
  findingsByUrl,
}: ReportDraft): Promise<BehindMissingPages> {
  const { graph } = site;
  // The user asked for a start URL, so its links are followed whatever it is.
  const missing = new Set(
    [...findingsByUrl].flatMap(([id, found]) =>
      graph.depth[id] !== 0 && found.some(({ kind }) => KINDS[kind].isMissingPage) ? id : [],
    ),
  );
  const behind = new Set(missing.size > 0 ? onlyBehind(graph, missing) : []);
  const urls = new Set<string>();
  for (const ids of batches([...behind])) {
    for (const { id, url, outcome } of await store.get('visits', ids)) {
      urls.add(url);
      if (outcome !== 'skipped' && is(graph, id, 'linked')) skips.add('behind-missing-page', url);
    }
  }
  return {
    ids: behind,
    countsLinks: (pageId, kind) => !(missing.has(pageId) || behind.has(pageId)) || countsAnywhere(kind),
    keeps: ({ kind, url, related }) =>
      countsAnywhere(kind) ||
      (KINDS[kind].relatesCopies ? [url, ...related].filter((each) => !urls.has(each)).length > 1 : !urls.has(url)),
  };
}
