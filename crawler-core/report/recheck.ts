import { loadCrawl } from '../model/stored-crawl.ts';
import { byId, type Store } from '../model/tables.ts';
import { compareWithBaseline, readCompared } from './baseline.ts';
import type { ComparableReport } from './read.ts';
import { storeFindings } from './rules.ts';

/** Counts the findings that disappeared in a recheck, by whether they are proved fixed. */
export interface Rechecked {
  fixed: number;
  unproven: number;
}

/**
 * Call this after a recheck has rewritten the report. A finding also disappears when the page that holds its link fails
 * to load, so this restores the findings that are not proved fixed.
 */
export async function keepUnproven(store: Store, before: ComparableReport): Promise<Rechecked> {
  const earlier = [...before.findings, ...before.ignored];
  await compareWithBaseline(store, { ...before, findings: earlier, ignored: [] });
  const { findings, ignored, changes, ...overview } = await readCompared(store);
  const unproven = new Set(changes?.notRetested.map(({ id }) => id));
  const all = [...findings, ...ignored, ...earlier.filter(({ id }) => unproven.has(id))];
  const { options } = (await loadCrawl(store)).settings;
  const summary = await storeFindings(store, all, options, overview.summary);
  await store.write({ overview: byId([{ ...overview, id: 'crawl' as const, summary }]) });
  return { fixed: changes?.fixed.length ?? 0, unproven: unproven.size };
}
