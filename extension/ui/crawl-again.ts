import type { CrawlEntry } from '../catalogue.ts';
import { type NewCrawl, send } from '../messages.ts';

/** Starts a new crawl like this one, with this one as its baseline. Returns the new crawl's id. */
export function crawlAgain(crawl: CrawlEntry, changes: Partial<NewCrawl> = {}): Promise<number> {
  const { id, url, scope, maxPages, perTemplate, topic, like, find } = crawl;
  return send('start', { url, scope, maxPages, perTemplate, topic, like, find, baseline: id, ...changes });
}
