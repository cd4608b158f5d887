import { loadCrawl } from '../model/stored-crawl.ts';
import { byId, type Store } from '../model/tables.ts';
import { compareWithBaseline, readCompared } from './baseline.ts';
import type { Compared } from './read.ts';
import { storeFindings } from './rules.ts';

/** How many of the findings that a recheck no longer made are proved fixed, and how many are not. */
export interface Rechecked {
  fixed: number;
  unproven: number;
}

/**
 * Call this after a recheck has rewritten the report. A finding also vanishes when the page with its link fails, so
 * this puts back those that are gone without proof.
 */
export async function keepUnproven(store: Store, before: Compared): Promise<Rechecked> {
  const earlier = [...before.findings, ...before.ignored];
  await compareWithBaseline(store, { ...before, findings: earlier, ignored: [] });
  const { findings, ignored, changes, ...overview } = await readCompared(store);
  const unproven = new Set(changes?.notRetested.map(({ id }) => id));
  const all = [...findings, ...ignored, ...earlier.filter(({ id }) => unproven.has(id))];
  const { options } = (await loadCrawl(store)).settings;
  const summary = { ...overview.summary, findings: await storeFindings(store, all, options) };
  await store.write({ overview: byId([{ ...overview, id: 'crawl' as const, summary }]) });
  return { fixed: changes?.fixed.length ?? 0, unproven: unproven.size };
}
