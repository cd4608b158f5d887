import type { CrawlEntry } from '../catalogue.ts';
import { type NewCrawl, send } from '../messages.ts';

/** Starts a new crawl like this one, to be held against it. Gives the new one's id. */
export function crawlAgain(crawl: CrawlEntry, changes: Partial<NewCrawl> = {}): Promise<number> {
  const { id, url, scope, maxPages, perTemplate, topic, like, find } = crawl;
  return send('start', { url, scope, maxPages, perTemplate, topic, like, find, baseline: id, ...changes });
}
