import type { CrawlEntry } from '../catalogue.ts';
import { type NewCrawl, send } from '../messages.ts';

/** A request for a crawl like this one, with this one as its baseline. */
export function requestLike({ id, url, scope, maxPages, perTemplate, topic, like, find }: CrawlEntry): NewCrawl {
  return { url, scope, maxPages, perTemplate, topic, like, find, baseline: id };
}

/** Returns the new crawl's id. */
export const crawlAgain = (crawl: CrawlEntry, changes: Partial<NewCrawl> = {}): Promise<number> =>
  send('start', { ...requestLike(crawl), ...changes });
