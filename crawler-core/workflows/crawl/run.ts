import { openContext } from '../../crawl/context.ts';
import { findPrivateStarts } from '../../crawl/fetch/guard.ts';
import { type Controls, CrawlLoop } from '../../crawl/loop.ts';
import { MemoryStore } from '../../model/memory-store.ts';
import { type Adjustment, type CrawlInput, type CrawlOptions, completeOptions, rootsOf } from '../../model/options.ts';
import type { Ports } from '../../model/ports.ts';
import type { Ending } from '../../model/report.ts';
import { loadCrawl } from '../../model/stored-crawl.ts';
import { byId, freshState, type Store, type Table } from '../../model/tables.ts';
import { originOf, parseTypedUrl } from '../../urls/web-url.ts';
import { UserError } from '../../util/errors.ts';
import { AuditPlanner } from '../plan/planner.ts';
import { topicOf } from './topic-like.ts';

/** Fetches one page, and returns the weighted words of its topic. */
async function topicLike(url: string, options: CrawlOptions, platform: Ports): Promise<[string, number][]> {
  const { timeoutMs, ignoreRobots, startUrls } = options;
  // Credentials are for the crawl's own site.
  const credentials = startUrls.some((start) => originOf(start) === originOf(url)) ? platform.credentials : undefined;
  const ports = { ...platform, credentials, renderer: undefined, store: new MemoryStore() };
  await createCrawl(ports, { startUrls: [url], mode: 'check', checks: 'links', timeoutMs, ignoreRobots });
  await runCrawl(ports);
  return topicOf(ports.store);
}

/** Puts a new crawl in an empty store. Nothing is requested yet. */
export async function createCrawl(ports: Ports, input: CrawlInput): Promise<void> {
  const { store, transport, clock } = ports;
  if ((await store.get('state', ['crawl'])).length > 0) throw new UserError('The store already holds a crawl.');
  const options = completeOptions(input);
  const privateStarts = await findPrivateStarts(rootsOf(options), transport);
  if (options.like) options.topicWords = await topicLike(parseTypedUrl(options.like), options, ports);
  await store.write({
    settings: byId([{ id: 'crawl', options, privateStarts }]),
    state: byId([freshState(clock.now())]),
  });
}

export async function adjustCrawl(store: Store, adjustment: Adjustment): Promise<void> {
  const { settings } = await loadCrawl(store);
  const options = completeOptions({ ...adjustment, startUrls: settings.options.startUrls }, settings.options);
  await store.write({ settings: byId([{ ...settings, options }]) });
}

/** `overview` is cleared last, so that if the process is killed midway, the next run clears the tables again. */
export const RESULT_TABLES: Table[] = [
  'seen',
  'tasks',
  'visits',
  'links',
  'mentions',
  'sitemaps',
  'contents',
  'looks',
  'probes',
  'pages',
  'findings',
  'overview',
];

/** A crawl that saw no page cannot be resumed, so it starts again. */
async function restartIfUnreadable({ store, clock }: Ports): Promise<void> {
  const [overview] = await store.get('overview', ['crawl']);
  if (overview?.summary.ending.kind !== 'unreadable') return;
  await store.write({ state: byId([freshState(clock.now())]) });
  for (const table of RESULT_TABLES) await store.clear(table);
}

/** Starts or resumes the stored crawl, and runs it until it ends or is stopped. */
export async function runCrawl(ports: Ports, controls: Controls = {}): Promise<Ending> {
  await restartIfUnreadable(ports);
  const context = await openContext(ports);
  return new CrawlLoop(context, ({ queue, admission }) => new AuditPlanner(context, queue, admission), controls).run();
}
