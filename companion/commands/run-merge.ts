import { existsSync } from 'node:fs';
import { UserError } from '../../crawler-core/util/index.ts';
import { loadParts, mergeCrawls, type NamedStore, writeReport } from '../../crawler-core/workflows/index.ts';
import { isSameFile } from '../exports.ts';
import { SqliteStore } from '../ports/sqlite-store.ts';
import { warnOfNewerUnfinishedCrawl } from '../stored-crawl.ts';
import { concludeStored, planConclusion } from './conclude.ts';
import type { ReportFlags } from './report-options.ts';

export async function runMergeCommand(paths: string[], flags: ReportFlags & { db?: string }): Promise<void> {
  const { db } = flags;
  if (db !== undefined && existsSync(db)) throw new UserError(`${db} exists. Give --db a new file, or delete it.`);
  for (const [index, path] of paths.entries()) {
    if (!existsSync(path)) throw new UserError(`There is no ${path}.`);
    if (paths.findIndex((other) => isSameFile(other, path)) < index) throw new UserError(`${path} is given twice.`);
    warnOfNewerUnfinishedCrawl(path);
  }
  const conclusion = await planConclusion(flags);
  const opened: SqliteStore[] = [];
  const open = async (path: string): Promise<SqliteStore> => {
    const store = await SqliteStore.open(path);
    opened.push(store);
    return store;
  };
  try {
    const stores: NamedStore[] = [];
    for (const name of paths) stores.push({ name, store: await open(name) });
    const parts = await loadParts(stores);
    // An empty path makes SQLite use a temporary file.
    const merged = await open(db ?? '');
    await mergeCrawls(parts, merged);
    await writeReport(merged);
    await concludeStored(merged, conclusion);
  } finally {
    for (const store of opened) store.close();
  }
}
