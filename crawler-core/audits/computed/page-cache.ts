import type { PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import type { RecurringBlocks } from '../../profile/template.ts';
import { comparedContent } from './compared-content.ts';
import { PageText } from './page-text.ts';

const BATCH_PAGES = 100;

export type LoadRecords = (ids: number[]) => Promise<PageRecord[]>;

/** Calls `work` for each job in order, with the pages that the job needs, and collects the results. */
export type WithPages = <Job, Pages extends number[], Result>(
  jobs: Job[],
  pagesOf: (job: Job) => [...Pages],
  work: (texts: { [K in keyof Pages]: PageText }, job: Job) => Result | undefined,
) => Promise<Result[]>;

/** Loads indexed pages from the store again, and holds one batch of them in memory at a time. */
export function pageCacheOf(
  site: SiteProfile,
  ids: number[],
  recurring: RecurringBlocks,
  load: LoadRecords,
): WithPages {
  const idOf = (page: number): number => ids[page] ?? -1;
  return async (jobs, pagesOf, work) => {
    const results = [];
    for (let start = 0, end = 0; start < jobs.length; start = end) {
      const needed = new Set<number>();
      for (let job = jobs[end]; job !== undefined && needed.size < BATCH_PAGES; job = jobs[++end]) {
        for (const page of pagesOf(job)) needed.add(idOf(page));
      }
      const byId = new Map<number, PageText>();
      for (const record of await load([...needed])) {
        const template = site.templateOf(record.url);
        const content = comparedContent(record, template);
        if (content) byId.set(record.id, new PageText(record, content, template, recurring));
      }
      for (const job of jobs.slice(start, end)) {
        const texts = pagesOf(job).map((page) => byId.get(idOf(page)));
        const result = texts.every(Boolean) ? work(texts as Parameters<typeof work>[0], job) : undefined;
        if (result !== undefined) results.push(result);
      }
    }
    return results;
  };
}
