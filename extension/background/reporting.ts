import type { Store } from '../../crawler-core/model/index.ts';
import {
  compareWithBaseline,
  keepUnproven,
  readCompared,
  readOverview,
  sightOf,
} from '../../crawler-core/report/index.ts';
import { writeReport } from '../../crawler-core/workflows/index.ts';
import { type CrawlEntry, crawls } from '../catalogue.ts';
import { baselineOf } from './crawl-input.ts';

/** Writes a crawl's report, and returns the changes to its catalogue entry. */
export async function report(entry: CrawlEntry, store: Store): Promise<Partial<CrawlEntry>> {
  // A crawl that saw no page has started afresh, and has no earlier report.
  const hasReport = (await store.get('overview', ['crawl'])).length > 0;
  const before = entry.reportBefore ?? (entry.recheck && hasReport ? await readCompared(store) : undefined);
  if (before) await crawls.update(entry.id, { reportBefore: before });
  await writeReport(store);
  const recheck = before && (await keepUnproven(store, before));
  const baseline = await baselineOf(entry);
  if (baseline) await compareWithBaseline(store, baseline);
  const overview = await readOverview(store);
  return {
    state: 'done',
    summary: overview.summary,
    sight: sightOf(overview),
    recheck,
    reportBefore: undefined,
    revision: (entry.revision ?? 0) + 1,
  };
}
