/** Orders a crawl by how close each link, and the page that holds it, are to a topic. */

import type { CrawlOptions } from '../../model/options.ts';
import type { Link } from '../../model/packed-links.ts';
import { wordsOf } from '../../text/words.ts';
import { decodePercent } from '../../urls/web-url.ts';
import { Topic } from './topic.ts';

/** The crawl tunnels through this many pages in a row that are off the topic. */
export const MOST_OFF_TOPIC = 3;
const ON_TOPIC = 0.15;
/** The share of a link's promise that comes from its own text and address. The rest is its page's. */
const BY_LABEL = 0.6;

/** Where a page stands. */
export interface Standing {
  relevance: number;
  /** How many pages in a row that were off the topic led to it. */
  offTopic: number;
}

export class Focus {
  readonly topic: Topic;

  private constructor(words: [string, number][]) {
    this.topic = new Topic(words);
  }

  /** Nothing for a crawl that has no topic. */
  static of({ topic, topicWords = [] }: CrawlOptions): Focus | undefined {
    const words = [...topicWords, ...wordsOf(topic ?? '').map((word): [string, number] => [word, 1])];
    return words.length > 0 ? new Focus(words) : undefined;
  }

  routeOf(
    { url, text }: Link,
    { relevance = 0, offTopic = 0 }: Partial<Standing>,
  ): { promise: number; offTopic: number } {
    const label = this.topic.ofLabel(`${text} ${decodePercent(url.slice(url.indexOf('/', 8)))}`);
    const isOn = label > 0 || relevance >= ON_TOPIC;
    return { promise: BY_LABEL * label + (1 - BY_LABEL) * relevance, offTopic: isOn ? 0 : offTopic + 1 };
  }
}
