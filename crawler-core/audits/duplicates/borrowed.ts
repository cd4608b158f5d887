// Passages are found by the checksums of their sentences, so it does not matter how they are cut into paragraphs.

import type { MainText } from '../../profile/main-text.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { MIN_STOCK_PAGES } from '../../profile/template.ts';
import { Buckets } from '../../text/similarity/buckets.ts';
import { checksumOf, countWords, tokensOf } from '../../text/words.ts';
import { floorShare, percent } from '../computed/comparison.ts';
import { type LoadRecords, pageCacheOf } from '../computed/page-cache.ts';
import type { PageText } from '../computed/page-text.ts';
import type { Clustering } from '../computed/similar-pages.ts';
import { excerpt } from '../evidence.ts';
import type { RawFinding } from '../kind-info.ts';
import { MESSAGES } from './messages.ts';

/** This share is so low that the length of a passage decides, on all but the longest pages. */
const DEFAULT_SHARE = 0.01;
/** Shorter sentences recur by chance. */
const MIN_WORDS = { sentence: 5, longSentence: 15, passage: 30 };
/** Two pages are loaded and compared if they share this many sentences. A long sentence counts twice. */
const MIN_SHARED_SENTENCES = 2;
const MAX_SOURCES = 10;
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])/;

interface Sentence {
  text: string;
  checksum: number;
  words: number;
}

/** Code is left out, as it is meant to be copied. */
const sentencesOf = ({ paragraphs }: MainText): Sentence[] =>
  paragraphs
    .flatMap(({ block: [text, role, within] }) => (role === 'text' && within !== 'pre' ? text.split(SENTENCE_END) : []))
    .map((text) => {
      const tokens = tokensOf(text);
      return { text, checksum: checksumOf(tokens), words: countWords(tokens) };
    });

const lengthOf = (sentences: Iterable<Sentence>): number => [...sentences].reduce((sum, { words }) => sum + words, 0);

/** Returns the runs of sentences that `source` has too. Stock sentences may be inside one, but add nothing to its length. */
function passagesFrom(source: PageText, sentences: Sentence[], stock: Set<number>): Sentence[][] {
  const known = new Set(sentencesOf(source.main).map(({ checksum }) => checksum));
  const runs: Sentence[][] = [[]];
  for (const sentence of sentences) {
    if (known.has(sentence.checksum)) runs.at(-1)?.push(sentence);
    else runs.push([]);
  }
  const isDistinctive = ({ checksum, words }: Sentence): boolean => words >= MIN_WORDS.sentence && !stock.has(checksum);
  return runs.filter((run) => lengthOf(run.filter(isDistinctive)) >= MIN_WORDS.passage);
}

function judge(
  [page, ...others]: [PageText, ...PageText[]],
  stock: Set<number>,
  threshold: number,
): RawFinding | undefined {
  const sentences = sentencesOf(page.main);
  const found = others
    .map((other) => ({ url: other.url, passages: passagesFrom(other, sentences, stock) }))
    .filter(({ passages }) => passages.length > 0);
  const share = lengthOf(new Set(found.flatMap(({ passages }) => passages.flat()))) / page.main.words;
  if (share < threshold) return undefined;
  const sources = found
    .map(({ url, passages }) => ({
      url,
      share: floorShare(lengthOf(passages.flat()) / page.main.words),
      words: Math.round(lengthOf(passages.flat())),
      passages: excerpt(passages.map((run) => run.map(({ text }) => text).join(' '))),
    }))
    .sort((a, b) => b.words - a.words);
  return {
    kind: 'borrowed-text',
    url: page.url,
    related: sources.map(({ url }) => url),
    ...MESSAGES.borrowed(sources.length, percent(share)),
    evidence: { share: floorShare(share), sources },
  };
}

/** Records which pages have each sentence. */
export class SentenceIndex {
  readonly #holders = new Buckets();

  add(page: number, main: MainText): void {
    const keys = new Set<number>();
    for (const { checksum, words } of sentencesOf(main)) {
      if (words >= MIN_WORDS.sentence) keys.add(checksum);
      if (words >= MIN_WORDS.longSentence) keys.add(~checksum);
    }
    for (const key of keys) this.#holders.add(key, page);
  }

  async report(site: SiteProfile, clustering: Clustering, load: LoadRecords): Promise<RawFinding[]> {
    const { index, recurring } = clustering;
    const { stock, shared } = this.#countShared(clustering);
    const jobs: [number, ...number[]][] = [];
    for (const [page, counts] of shared) {
      const sources = [...counts]
        .filter(([, count]) => count >= MIN_SHARED_SENTENCES)
        .sort(([a, first], [b, second]) => second - first || index.byUrlHash(a, b));
      if (sources.length > 0) jobs.push([page, ...sources.slice(0, MAX_SOURCES).map(([source]) => source)]);
    }
    // A block that only two texts share is just what this audit looks for, so it is not trimmed as boilerplate.
    const withPages = pageCacheOf(site, index.ids, { ...recurring, possibleBoilerplate: new Set() }, load);
    const threshold = site.options.thresholds['borrowed-text'] ?? DEFAULT_SHARE;
    return withPages(
      jobs,
      (pages) => pages,
      (texts) => judge(texts, stock, threshold),
    );
  }

  /** Finds the stock sentences, and counts the others that each pair of pages shares. A cluster counts as one page. */
  #countShared({ index, nearCopies, keywordSets, originalOf }: Clustering) {
    const leaders = new Map(
      [...nearCopies, ...keywordSets].flatMap(({ pages }) => pages.map((page) => [page, pages[0]])),
    );
    const clusterOf = (page: number): number => leaders.get(originalOf(page)) ?? originalOf(page);
    const stock = new Set<number>();
    const shared = new Map<number, Map<number, number>>();
    for (const [checksum, holders] of this.#holders.shared()) {
      // The map keeps the last page of each cluster, which in reverse order is its first by URL hash.
      const byCluster = new Map(holders.sort((a, b) => index.byUrlHash(b, a)).map((page) => [clusterOf(page), page]));
      if (byCluster.size >= MIN_STOCK_PAGES) stock.add(checksum);
      if (byCluster.size >= MIN_STOCK_PAGES || byCluster.size === 1) continue;
      for (const page of byCluster.values()) {
        const counts = shared.get(page) ?? new Map<number, number>();
        shared.set(page, counts);
        for (const other of byCluster.values()) if (other !== page) counts.set(other, (counts.get(other) ?? 0) + 1);
      }
    }
    return { stock, shared };
  }
}
