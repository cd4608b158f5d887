import type { Store } from '../../crawler-core/model/index.ts';
import { compareWithBaseline, readOverview, sightOf } from '../../crawler-core/report/index.ts';
import { writeReport } from '../../crawler-core/workflows/index.ts';
import type { CrawlEntry } from '../catalogue.ts';
import { baselineOf } from './crawl-input.ts';

/** Writes a crawl's report, and returns the changes to its catalogue entry. */
export async function report(entry: CrawlEntry, store: Store): Promise<Partial<CrawlEntry>> {
  await writeReport(store);
  const baseline = await baselineOf(entry);
  if (baseline) await compareWithBaseline(store, baseline);
  const overview = await readOverview(store);
  return {
    state: 'done',
    summary: overview.summary,
    sight: sightOf(overview),
    revision: (entry.revision ?? 0) + 1,
  };
}
