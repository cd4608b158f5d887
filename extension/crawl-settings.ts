import { Dexie, type Table } from 'dexie';
import type { CrawlOptions } from '../crawler-core/model/index.ts';

/** What the user has changed, for every crawl. */
export type GeneralOptions = Partial<
  Pick<
    CrawlOptions,
    | 'concurrency'
    | 'delayMs'
    | 'timeoutMs'
    | 'maxDepth'
    | 'ignoreRobots'
    | 'external'
    | 'render'
    | 'checks'
    | 'views'
    | 'disabled'
    | 'severities'
  >
>;

/** For the crawls that start on one origin. The credentials are kept here alone, and never with a crawl. */
export interface SiteOptions extends Partial<Pick<CrawlOptions, 'include' | 'exclude' | 'rewrite' | 'ignore'>> {
  origin: string;
  headers?: Record<string, string>;
  usesLogin?: boolean;
}

/** Out of content scripts' reach, which `storage.local` is not. */
const database = new Dexie('linksift-options') as Dexie & {
  /** The row `scripts-answered` is empty: it only has to be there. */
  general: Table<GeneralOptions, 'user' | 'scripts-answered'>;
  sites: Table<SiteOptions, string>;
};
database.version(1).stores({ general: '', sites: 'origin' });

export const siteOptions = database.sites;

export const readGeneralOptions = async (): Promise<GeneralOptions> => (await database.general.get('user')) ?? {};

export const writeGeneralOptions = (options: GeneralOptions): Promise<unknown> => database.general.put(options, 'user');

export const hasScriptsAnswer = async (): Promise<boolean> =>
  (await database.general.get('scripts-answered')) !== undefined;

export const noteScriptsAnswer = (): Promise<unknown> => database.general.put({}, 'scripts-answered');

export async function readSiteOptions(url: string): Promise<SiteOptions> {
  const { origin } = new URL(url);
  return (await siteOptions.get(origin)) ?? { origin };
}
