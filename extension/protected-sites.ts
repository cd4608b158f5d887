import { Dexie, type Table } from 'dexie';
import type { Fingerprints } from '../crawler-core/model/index.ts';

/** Fingerprints by site key, so that protecting a site again replaces them. Only the background writes these. */
const database = new Dexie('linksift-protected') as Dexie & { sites: Table<Fingerprints, string> };
database.version(1).stores({ sites: '' });

export const protectedSites = database.sites;
