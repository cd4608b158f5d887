import { STARTS } from '../model/tables.ts';
import { is, type LinkGraph } from './link-graph.ts';

const DAMPING = 0.85;
/** The iteration stops once the ranks change by less than this in total. */
const TOLERANCE = 1e-8;

/** By URL id: how many other pages link to it. */
export function countLinksIn({ depth, links }: LinkGraph): Int32Array {
  const counts = new Int32Array(depth.length);
  for (let id = STARTS + 1; id < depth.length; id++) {
    if (depth[id] !== -1)
      for (const target of links.of(id)) if (target !== id) counts[target] = (counts[target] ?? 0) + 1;
  }
  return counts;
}

/** PageRank over the site's own pages, by URL id. It sums to 1. A link counts for the page where its redirects end. */
export function rankPages(graph: LinkGraph): Float64Array {
  const { depth, end, links } = graph;
  const isRanked = (id: number): boolean => depth[id] !== -1 && is(graph, id, 'ownPage');
  // No URL has the id 0, so it absorbs the links to anything that is not a page.
  const pageOf = end.map((id) => (isRanked(id) ? id : 0));
  // By URL id, and -1 for what is not a page.
  const degrees = depth.map((_, id) =>
    isRanked(id) ? [...links.of(id)].filter((target) => pageOf[target] !== 0 && pageOf[target] !== id).length : -1,
  );
  const pages = degrees.reduce((count, degree) => count + Number(degree >= 0), 0);

  let rank = new Float64Array(depth.length).fill(1 / pages);
  let next = new Float64Array(depth.length);
  for (let change = 1; change > TOLERANCE; [rank, next] = [next, rank]) {
    next.fill(0);
    let ofDeadEnds = 0;
    for (let id = 0; id < degrees.length; id++) {
      const degree = degrees[id] as number;
      if (degree < 0) continue;
      const own = DAMPING * (rank[id] as number);
      const targets = links.of(id);
      if (degree === 0) ofDeadEnds += own;
      for (let index = 0; index < targets.length && degree > 0; index++) {
        const page = pageOf[targets[index] as number] as number;
        if (page !== id) next[page] = (next[page] as number) + own / degree;
      }
    }
    change = 0;
    for (let id = 0; id < degrees.length; id++) {
      if (degrees[id] === -1) continue;
      next[id] = (next[id] as number) + (1 - DAMPING + ofDeadEnds) / pages;
      change += Math.abs((next[id] as number) - (rank[id] as number));
    }
  }
  for (const [id, degree] of degrees.entries()) if (degree < 0) rank[id] = 0;
  return rank;
}
