/** A focused crawl is ordered by how close each link, and the page that holds it, are to a topic. */
import type { Content } from '../../model/facts.ts';
import type { CrawlOptions } from '../../model/options.ts';
import type { Link } from '../../model/packed-links.ts';
import { wordsOf } from '../../text/words.ts';
import { decodePercent } from '../../urls/web-url.ts';

/** The weight of a word by where it appears. `chrome` is navigation, sidebars and footers. */
const WEIGHTS = { title: 4, heading: 2, text: 1, link: 0.3, chrome: 0 };
/** A word that makes up this share of a page counts as half present. */
const HALF_SCORE_SHARE = 0.004;
/** A short page is weighed as if it had this many words, so that one mention does not make a topic. */
const MIN_WORDS = 200;
const MIN_ON_TOPIC_RELEVANCE = 0.15;
/** The share of a link's expected relevance that comes from its own text and URL. The rest comes from its page. */
const LABEL_WEIGHT = 0.6;

/** A crude stemmer for any language: it drops a plural "s" and keeps the first six letters. */
const stemOf = (word: string): string => word.replace(/(?<=...)s$/, '').slice(0, 6);

/** Stems camel-case words both whole and split, so that `ResultSet` in a link matches "resultset" and "result set". */
const stemsOf = (text: string): string[] =>
  [...wordsOf(text), ...wordsOf(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))].map(stemOf);

/** The weighted count of each stem in a page, and the total of those counts. */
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

  /** Returns undefined for a crawl that has no topic. */
  static of({ topic, topicWords = [] }: CrawlOptions): Topic | undefined {
    const words = [...topicWords, ...wordsOf(topic ?? '').map((word): [string, number] => [word, 1])];
    return words.length > 0 ? new Topic(words) : undefined;
  }

  scorePage(content: Content): number {
    const { counts, size } = countStems(content);
    let score = 0;
    for (const [stem, weight] of this.#weights) {
      const share = (counts.get(stem) ?? 0) / Math.max(size, MIN_WORDS);
      score += (weight * share) / (share + HALF_SCORE_SHARE);
    }
    return score / this.#total;
  }

  /** `relevance` and `offTopic` are those of the page that holds the link. */
  scoreLink({ url, text }: Link, relevance = 0, offTopic = 0): { expectedRelevance: number; offTopic: number } {
    const stems = new Set(stemsOf(`${text} ${decodePercent(url.slice(url.indexOf('/', 'https://'.length)))}`));
    // A link's text and path are short, so each topic word in them halves the distance to a score of 1.
    const label = 1 - 0.5 ** [...stems].reduce((sum, stem) => sum + (this.#weights.get(stem) ?? 0), 0);
    const expectedRelevance = LABEL_WEIGHT * label + (1 - LABEL_WEIGHT) * relevance;
    return { expectedRelevance, offTopic: label > 0 || relevance >= MIN_ON_TOPIC_RELEVANCE ? 0 : offTopic + 1 };
  }
}
