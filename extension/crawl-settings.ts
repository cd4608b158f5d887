import { Dexie, type Table } from 'dexie';
import type { OptionValues } from '../crawler-core/model/index.ts';

/** The options that the user has set for every crawl. */
export type GeneralOptions = Partial<OptionValues>;

/** The options for crawls that start on one origin. Credentials are stored only here, never with a crawl. */
export interface SiteOptions extends Partial<Pick<OptionValues, 'include' | 'exclude' | 'rewrite' | 'ignore'>> {
  origin: string;
  headers?: Record<string, string>;
  usesLogin?: boolean;
}

/** Options are kept in IndexedDB because content scripts can read `storage.local`. */
const database = new Dexie('linksift-options') as Dexie & {
  /** The empty row `scripts-answered` records that the user has chosen whether pages' scripts may run. */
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

export async function setUsesLogin(url: string, usesLogin: boolean): Promise<void> {
  await siteOptions.put({ ...(await readSiteOptions(url)), usesLogin });
}
