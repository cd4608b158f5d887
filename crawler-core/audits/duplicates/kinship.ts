import { candidatePairs, type Pair } from '../../text/similarity/banding.ts';
import { Clusters } from '../../text/similarity/clusters.ts';
import { contrastOf } from './contrast.ts';
import type { Library } from './library.ts';
import type { Register } from './register.ts';
import { relationOf } from './relation.ts';

/** Two or three pages about as many towns are near-duplicates. From here on they are a scheme. */
export const SMALLEST_SET = 4;
/** MinHash only estimates: this is more than one standard deviation. */
const ESTIMATE_MARGIN = 0.05;
/** Keyword pages are looked for down to here, whatever the threshold for near-duplicates. */
const KEYWORD_RESEMBLANCE = 0.3;

/** Two pages that were confirmed to be alike. */
export interface Tie {
  pair: Pair;
  similarity: number;
}

export interface Family {
  pages: number[];
  /** Just enough to hold it together. */
  ties: Tie[];
}

/** The Jaccard similarity of two-word shingles, where changes are spread so as to spoil the most. */
function leastResemblance(similarity: number): number {
  const kept = Math.max(0, 2 * similarity - 1);
  return Math.min(KEYWORD_RESEMBLANCE, kept / (2 - kept) - ESTIMATE_MARGIN);
}

function familiesOf(ties: Tie[]): Family[] {
  const clusters = new Clusters();
  const needed = ties.filter(({ pair }) => clusters.join(...pair));
  const families = new Map(
    clusters.list().map((pages) => [clusters.rootOf(pages[0] ?? 0), { pages, ties: [] as Tie[] }]),
  );
  for (const tie of needed) families.get(clusters.rootOf(tie.pair[0]))?.ties.push(tie);
  return [...families.values()];
}

/** So that a page is seldom loaded twice. */
function withNeighboursTogether(pairs: Pair[], register: Register): Pair[] {
  const clusters = new Clusters();
  for (const pair of pairs) clusters.join(...pair);
  return pairs.sort((a, b) => register.byUrlHash(clusters.rootOf(a[0]), clusters.rootOf(b[0])));
}

/** Confirms the candidates among `texts`, and groups them. No page is in two groups. */
export async function findFamilies(
  texts: number[],
  register: Register,
  library: Library,
  threshold: number,
): Promise<{ nearCopies: Family[]; keywordSets: Family[] }> {
  const long = texts.filter(register.canHaveNearCopies);
  const candidates = candidatePairs(register.signatures, long, leastResemblance(threshold));
  const ties: Record<'near-copy' | 'keyword', Tie[]> = { 'near-copy': [], keyword: [] };
  const joined = { 'near-copy': new Clusters(), keyword: new Clusters() };
  const isOpen = (pair: Pair): boolean => !joined['near-copy'].together(...pair) && !joined.keyword.together(...pair);
  // The closest pairs join most of a large group, whose other pairs then need not be loaded.
  for (const pairs of candidates) {
    await library.each(withNeighboursTogether(pairs.filter(isOpen), register), (pair, pages) => {
      if (!isOpen(pair)) return;
      const contrast = contrastOf(...pages);
      const relation = relationOf(contrast, threshold);
      if (relation === 'unrelated') return;
      ties[relation].push({ pair, similarity: contrast.similarity });
      joined[relation].join(...pair);
    });
  }

  const keywordSets = familiesOf(ties.keyword).filter(({ pages }) => pages.length >= SMALLEST_SET);
  const doorways = new Set(keywordSets.flatMap(({ pages }) => pages));
  const rest = [...ties['near-copy'], ...ties.keyword].filter(
    ({ pair, similarity }) => similarity >= threshold && !pair.some((page) => doorways.has(page)),
  );
  return { keywordSets, nearCopies: familiesOf(rest.sort((a, b) => b.similarity - a.similarity)) };
}
