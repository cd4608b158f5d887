import type { Controls } from '../crawler-core/crawl/index.ts';
import type { CrawlInput, Report } from '../crawler-core/model/index.ts';
import { readReport } from '../crawler-core/report/index.ts';
import { SqliteStore } from './ports/sqlite-store.ts';
import { parseRoute, type RouteInput } from './route.ts';
import { run } from './run.ts';

export type * from '../crawler-core/index.ts';
export type { CrawlOptions, Progress } from '../crawler-core/model/index.ts';

export type CrawlRequest = Omit<CrawlInput, 'hasProxy' | 'topicWords' | 'foundOn'> & RouteInput & Controls;

/** Crawls and audits. When `signal` aborts, it returns the report of the work done so far. */
export async function crawl({
  signal,
  onProgress,
  proxy,
  resolve,
  header,
  auth,
  ...input
}: CrawlRequest): Promise<Report> {
  const route = parseRoute({ proxy, resolve, header, auth });
  // An empty path makes SQLite use a temporary file.
  const store = await SqliteStore.open('');
  try {
    await run(store, { start: input }, route, { signal, onProgress });
    return await readReport(store);
  } finally {
    store.close();
  }
}
