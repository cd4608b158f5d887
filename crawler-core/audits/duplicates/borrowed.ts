// Passages are found by the checksums of their sentences, so it does not matter how they are cut into paragraphs.

import { Buckets } from '../../text/similarity/buckets.ts';
import { checksumOf, countWords, tokensOf } from '../../text/tokens.ts';
import { excerpt } from '../evidence.ts';
import type { RawFinding } from '../kind-info.ts';
import { percent, rounded } from './comparison.ts';
import type { BorrowedTextEvidence } from './kinds.ts';
import type { Library } from './library.ts';
import type { MainText } from './main-text.ts';
import type { PageText } from './page-text.ts';
import { type Register, STOCK_PAGES } from './register.ts';

/** So low that the length of a passage decides, on all but the longest pages. */
export const DEFAULT_SHARE = 0.01;
/** In words. Shorter sentences recur by chance. */
const SHORTEST = { sentence: 5, passage: 30 };
/** Pages are loaded if they share this much, counted in sentences; a long one counts twice. */
const LEAST_SHARED = 2;
const MOST_SOURCES = 10;
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])/;

interface Sentence {
  text: string;
  checksum: number;
  words: number;
}

/** Code is meant to be copied. */
const sentencesOf = ({ paragraphs }: MainText): Sentence[] =>
  paragraphs
    .flatMap(({ block: [text, role, within] }) => (role === 'text' && within !== 'pre' ? text.split(SENTENCE_END) : []))
    .map((text) => {
      const tokens = tokensOf(text);
      return { text, checksum: checksumOf(tokens), words: countWords(tokens) };
    });

const lengthOf = (sentences: Iterable<Sentence>): number => [...sentences].reduce((sum, { words }) => sum + words, 0);

/** Runs of sentences that `source` has too. Stock sentences may be inside one, but add nothing to its length. */
function passagesFrom(source: PageText, sentences: Sentence[], stock: Set<number>): Sentence[][] {
  const known = new Set(sentencesOf(source.main).map(({ checksum }) => checksum));
  const runs: Sentence[][] = [[]];
  for (const sentence of sentences) {
    if (known.has(sentence.checksum)) runs.at(-1)?.push(sentence);
    else runs.push([]);
  }
  const isTelling = ({ checksum, words }: Sentence): boolean => words >= SHORTEST.sentence && !stock.has(checksum);
  return runs.filter((run) => lengthOf(run.filter(isTelling)) >= SHORTEST.passage);
}

function judge(page: PageText, others: PageText[], stock: Set<number>, threshold: number): RawFinding | undefined {
  const sentences = sentencesOf(page.main);
  const found = others
    .map((other) => ({ url: other.url, passages: passagesFrom(other, sentences, stock) }))
    .filter(({ passages }) => passages.length > 0);
  const share = lengthOf(new Set(found.flatMap(({ passages }) => passages.flat()))) / page.main.words;
  if (share < threshold) return undefined;
  const sources: BorrowedTextEvidence['sources'] = found
    .map(({ url, passages }) => ({
      url,
      share: rounded(lengthOf(passages.flat()) / page.main.words),
      words: Math.round(lengthOf(passages.flat())),
      passages: excerpt(passages.map((run) => run.map(({ text }) => text).join(' '))),
    }))
    .sort((a, b) => b.words - a.words);
  const where = sources.length === 1 ? 'another page' : `${sources.length} other pages`;
  return {
    kind: 'borrowed-text',
    url: page.url,
    related: sources.map(({ url }) => url),
    message: `Shares whole passages, ${percent(share)} of its main text, with ${where}.`,
    evidence: { share: rounded(share), sources },
  };
}

export class Borrowings {
  readonly #holders = new Buckets();

  add(page: number, main: MainText): void {
    const keys = new Set<number>();
    for (const { checksum, words } of sentencesOf(main)) {
      if (words >= SHORTEST.sentence) keys.add(checksum);
      if (words >= SHORTEST.passage / LEAST_SHARED) keys.add(~checksum);
    }
    for (const key of keys) this.#holders.add(key, page);
  }

  /** Copies of one text count as one page: `familyOf` gives them one number. */
  async report(
    familyOf: (page: number) => number,
    register: Register,
    library: Library,
    threshold: number,
  ): Promise<RawFinding[]> {
    const stock = new Set<number>();
    const shared = new Map<number, Map<number, number>>();
    for (const [checksum, holders] of this.#holders.holding(2)) {
      // The last of each family stays, which is its first by URL hash.
      const byFamily = new Map(holders.sort((a, b) => register.byUrlHash(b, a)).map((page) => [familyOf(page), page]));
      if (byFamily.size >= STOCK_PAGES) stock.add(checksum);
      if (byFamily.size >= STOCK_PAGES || byFamily.size === 1) continue;
      for (const page of byFamily.values()) {
        const counts = shared.get(page) ?? new Map<number, number>();
        shared.set(page, counts);
        for (const other of byFamily.values()) if (other !== page) counts.set(other, (counts.get(other) ?? 0) + 1);
      }
    }

    const jobs: [number, ...number[]][] = [];
    for (const [page, counts] of shared) {
      const sources = [...counts]
        .filter(([, count]) => count >= LEAST_SHARED)
        .sort(([a, first], [b, second]) => second - first || register.byUrlHash(a, b));
      if (sources.length > 0) jobs.push([page, ...sources.slice(0, MOST_SOURCES).map(([source]) => source)]);
    }
    const findings: RawFinding[] = [];
    await library.each(jobs, (_, [page, ...others]) => {
      const finding = judge(page, others, stock, threshold);
      if (finding) findings.push(finding);
    });
    return findings;
  }
}
