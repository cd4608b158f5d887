import browser from 'webextension-polyfill';
import {
  type LinkSettings,
  type LoggedLink,
  listsOf,
  mergeRows,
  redacted,
} from '../../crawler-core/workflows/index.ts';
import { linkLog, MAX_LOGGED_LINKS } from '../links/database.ts';

const DAY_MS = 86_400_000;

async function dropOld({ logDays }: LinkSettings): Promise<void> {
  const oldest = Date.now() - logDays * DAY_MS;
  await linkLog.where('lastSeen').below(oldest).delete();
  const excess = (await linkLog.count()) - MAX_LOGGED_LINKS;
  if (excess > 0) await linkLog.orderBy('lastSeen').limit(excess).delete();
}

/** Rows that an earlier release wrote may hold passwords. Reading them all takes seconds, so it is done once. */
async function dropPasswords(): Promise<void> {
  if ((await browser.storage.local.get('isLogRedacted')).isLogRedacted) return;
  await linkLog.db.transaction('rw', linkLog, async () => {
    const rows = await linkLog.filter((row) => JSON.stringify(redacted(row)) !== JSON.stringify(row)).toArray();
    await linkLog.bulkDelete(rows.map(({ key }) => key));
    await linkLog.bulkPut(rows.map(redacted));
  });
  await browser.storage.local.set({ isLogRedacted: true });
}

export async function pruneLog(settings: LinkSettings): Promise<void> {
  await dropOld(settings);
  await dropPasswords();
}

export async function addToLog(rows: LoggedLink[], settings: LinkSettings): Promise<void> {
  await linkLog.db.transaction('rw', linkLog, async () => {
    const stored = await linkLog.bulkGet(rows.map(({ key }) => key));
    const merged = new Map<string, LoggedLink>();
    for (const [index, row] of rows.entries()) {
      merged.set(row.key, mergeRows(merged.get(row.key) ?? stored[index], row, listsOf(settings)));
    }
    const changed = [...merged.values()];
    await linkLog.bulkPut(changed.filter(({ count }) => count > 0));
    await linkLog.bulkDelete(changed.filter(({ count }) => count <= 0).map(({ key }) => key));
    await dropOld(settings);
  });
}
