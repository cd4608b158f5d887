import type { Content } from '../../model/facts.ts';
import { wordsOf } from '../../text/words.ts';

/** Words that count for a page, wherever it has them. A title or a heading says more than a sentence. */
const WEIGHTS = { title: 4, heading: 2, text: 1, link: 0.3, chrome: 0 };
/** A word that makes up this share of a page counts as half present. */
const HALF_AT = 0.004;
/** A short page is weighed as if it had this many words, so that one mention does not make a topic. */
const LEAST_WORDS = 200;

/** Crude, and the same in every language: the forms of a word mostly share its first letters. */
const stemOf = (word: string): string => word.replace(/(?<=...)s$/, '').slice(0, 6);

/** `ResultSet` is two words in a link or a URL, and one in a sentence. */
const stemsOf = (text: string): string[] =>
  [...wordsOf(text), ...wordsOf(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))].map(stemOf);

/** How often a page has each stem, and its size in the same measure. */
export function countStems({ title, blocks }: Content): { counts: Map<string, number>; size: number } {
  const counts = new Map<string, number>();
  let size = 0;
  for (const [text, role] of [[title, 'title'] as const, ...blocks]) {
    if (WEIGHTS[role] === 0) continue;
    for (const word of wordsOf(text)) {
      const stem = stemOf(word);
      counts.set(stem, (counts.get(stem) ?? 0) + WEIGHTS[role]);
      size += WEIGHTS[role];
    }
  }
  return { counts, size };
}

/** Weighted stems, and how close a page or a link is to them, from 0 to 1. */
export class Topic {
  readonly #weights: Map<string, number>;
  readonly #total: number;

  constructor(words: [word: string, weight: number][]) {
    this.#weights = new Map(words.map(([word, weight]) => [stemOf(word), weight]));
    this.#total = [...this.#weights.values()].reduce((sum, weight) => sum + weight, 0) || 1;
  }

  ofPage(content: Content): number {
    const { counts, size } = countStems(content);
    let score = 0;
    for (const [stem, weight] of this.#weights) {
      const share = (counts.get(stem) ?? 0) / Math.max(size, LEAST_WORDS);
      score += (weight * share) / (share + HALF_AT);
    }
    return score / this.#total;
  }

  /** A label is short, so each word of the topic that it has halves what is left to 1. */
  ofLabel(text: string): number {
    const hits = [...new Set(stemsOf(text))].reduce((sum, stem) => sum + (this.#weights.get(stem) ?? 0), 0);
    return 1 - 0.5 ** hits;
  }
}
