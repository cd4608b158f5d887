import { Dexie, type EntityTable, type Table } from 'dexie';
import type { ComparableReport } from '../../crawler-core/report/index.ts';
import type { Watch } from '../../crawler-core/workflows/index.ts';
import type { CrawlEntry } from '../catalogue.ts';
import type { NewCrawl, WatchChoices } from '../messages.ts';

export interface WatchEntry extends Watch, WatchChoices {
  id: number;
  /** What each of its crawls is asked to do. */
  request: NewCrawl;
}

/** Only the background writes these. A watch has a baseline of its own, so that deleting a crawl makes nothing new. */
const database = new Dexie('linksift-watches') as Dexie & {
  watches: EntityTable<WatchEntry, 'id'>;
  baselines: Table<ComparableReport, number>;
};
database.version(1).stores({ watches: '++id', baselines: '' });

export const { watches, baselines } = database;

/** Runs `work` as one transaction over both tables. */
export const together = <Result>(work: () => Promise<Result>): Promise<Result> =>
  database.transaction('rw', watches, baselines, work);

/** Whether the watch began this crawl, and has yet to record its end. */
export const isCurrentOf = ({ id, history }: WatchEntry, crawl: CrawlEntry): boolean =>
  crawl.watch === id && crawl.id > (history.at(-1)?.id ?? 0);

/** The watch whose current crawl this is. */
export async function watchBehind(crawl: CrawlEntry): Promise<WatchEntry | undefined> {
  const watch = crawl.watch === undefined ? undefined : await watches.get(crawl.watch);
  return watch && isCurrentOf(watch, crawl) ? watch : undefined;
}

/** Drops the alerts of findings that the user has just ignored on this URL's site. */
export function dropAlerts(url: string, findingIds: string[]): Promise<unknown> {
  const ignored = new Set<string | undefined>(findingIds);
  return watches
    .filter(({ request }) => new URL(request.url).origin === new URL(url).origin)
    .modify((watch) => {
      watch.alerts = watch.alerts.filter(({ finding }) => !ignored.has(finding));
    });
}
