// Compares the candidate pairs of pages word by word, and joins those that are alike into clusters.
import { type CandidatePair, candidatePairs } from '../../text/similarity/banding.ts';
import { UnionFind } from '../../text/similarity/union-find.ts';
import { groupBy } from '../../util/group-by.ts';
import type { WithPages } from './page-cache.ts';
import { relationOf } from './relation.ts';
import type { SignatureIndex } from './signature-index.ts';
import { diffOf } from './text-diff.ts';

/** Two or three pages about as many towns are near-duplicates. This many are a set of doorways. */
const MIN_KEYWORD_SET = { plain: 4, stuffed: 3 };
/** A page is stuffed with its keyword if it has it this often, and once in so many words. */
const STUFFED = { mentions: 5, wordsPerMention: 15 };
/** MinHash only estimates. This margin is more than one standard deviation. */
const ESTIMATE_MARGIN = 0.05;
/** Keyword pages are looked for down to this Jaccard similarity, whatever the threshold for near-duplicates. */
const KEYWORD_JACCARD = 0.3;

/** Two pages that were confirmed to be alike. */
export interface Edge {
  pair: CandidatePair;
  similarity: number;
  /** The keyword that sets them apart is all over them. */
  isStuffed: boolean;
}

export interface PageCluster {
  pages: number[];
  /** A spanning tree of the pages. */
  edges: Edge[];
}

export const isKeywordSet = (size: number, edges: Edge[]): boolean =>
  size >= MIN_KEYWORD_SET[edges.every(({ isStuffed }) => isStuffed) ? 'stuffed' : 'plain'];

/** The lowest Jaccard similarity of two-word shingles that texts can have, if this share of their words is the same. */
function minJaccard(similarity: number): number {
  const kept = Math.max(0, 2 * similarity - 1);
  return Math.min(KEYWORD_JACCARD, kept / (2 - kept) - ESTIMATE_MARGIN);
}

function clustersOf(all: Edge[]): PageCluster[] {
  const sets = new UnionFind();
  const spanning = all.filter(({ pair }) => sets.join(...pair));
  const trees = [...groupBy(spanning, ({ pair }) => sets.rootOf(pair[0])).values()];
  return trees.map((edges) => ({ pages: [...new Set(edges.flatMap(({ pair }) => pair))], edges }));
}

/** Puts connected pairs next to each other, so that a page is seldom loaded twice. */
function sortByComponent(pairs: CandidatePair[], index: SignatureIndex): CandidatePair[] {
  const sets = new UnionFind();
  for (const pair of pairs) sets.join(...pair);
  return pairs.sort((a, b) => index.byUrlHash(sets.rootOf(a[0]), sets.rootOf(b[0])));
}

/** No page is in two of the clusters. */
export async function findClusters(
  texts: number[],
  index: SignatureIndex,
  withPages: WithPages,
  threshold: number,
): Promise<{ nearCopies: PageCluster[]; keywordSets: PageCluster[] }> {
  const edges: Record<'near-copy' | 'keyword', Edge[]> = { 'near-copy': [], keyword: [] };
  const joined = { 'near-copy': new UnionFind(), keyword: new UnionFind() };
  const isApart = (pair: CandidatePair): boolean => !Object.values(joined).some((sets) => sets.together(...pair));
  // The closest pairs come first. They join most of a large cluster, whose other pairs then need not be loaded.
  for (const pairs of candidatePairs(index.signatures, texts.filter(index.canHaveNearCopies), minJaccard(threshold))) {
    await withPages(
      sortByComponent(pairs.filter(isApart), index),
      (pair) => pair,
      (pages, pair) => {
        if (!isApart(pair)) return;
        const diff = diffOf(...pages);
        const relation = relationOf(diff, threshold);
        if (relation === 'unrelated') return;
        const { similarity, mentions, sides } = diff;
        const isStuffed = mentions >= Math.max(STUFFED.mentions, sides[0].page.main.words / STUFFED.wordsPerMention);
        edges[relation].push({ pair, similarity, isStuffed });
        joined[relation].join(...pair);
      },
    );
  }

  const keywordSets = clustersOf(edges.keyword).filter((set) => isKeywordSet(set.pages.length, set.edges));
  const doorways = new Set(keywordSets.flatMap(({ pages }) => pages));
  const rest = [...edges['near-copy'], ...edges.keyword].filter(
    ({ pair, similarity }) => similarity >= threshold && !pair.some((page) => doorways.has(page)),
  );
  return { keywordSets, nearCopies: clustersOf(rest.sort((a, b) => b.similarity - a.similarity)) };
}
