import { Dexie, type Table } from 'dexie';
import type { Fingerprints } from '../crawler-core/model/index.ts';

/** By the site's key, so that reading a site again replaces what was known of it. Only the background writes these. */
const database = new Dexie('linksift-protected') as Dexie & { sites: Table<Fingerprints, string> };
database.version(1).stores({ sites: '' });

export const protectedSites = database.sites;
