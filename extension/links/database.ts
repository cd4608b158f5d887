import { Dexie, type Table } from 'dexie';
import { DEFAULT_SETTINGS, type LinkSettings, type LoggedLink } from '../../crawler-core/workflows/index.ts';

/**
 * Settings and the link log are in IndexedDB, because content scripts can write to `storage.local`. Only the background
 * writes these tables. A change to their shape needs a new version with an upgrade.
 */
const database = new Dexie('linksift-links') as Dexie & {
  /** One row, with only what the user has changed, so that new defaults reach everyone else. */
  settings: Table<Partial<LinkSettings>, 'user'>;
  log: Table<LoggedLink, string>;
};
database.version(1).stores({ settings: '', log: 'key, lastSeen' });

export const linkLog = database.log;
export const MAX_LOGGED_LINKS = 50_000;

export async function readSettings(): Promise<LinkSettings> {
  return { ...DEFAULT_SETTINGS, ...(await database.settings.get('user')) };
}

export async function writeSettings(changes: Partial<LinkSettings>): Promise<void> {
  await database.settings.put({ ...(await database.settings.get('user')), ...changes }, 'user');
}
