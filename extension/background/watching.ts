/**
 * Crawls the watched sites when they are due. All its state is stored and each step can be repeated, so a killed
 * background loses nothing. The rules are in the core's `workflows/watch/`.
 */
import browser from 'webextension-polyfill';
import { readCompared } from '../../crawler-core/report/index.ts';
import { isDue, keptCrawls, PERIODS_MS, RETRY_MS, recordCrawl } from '../../crawler-core/workflows/index.ts';
import { busyCrawl, type CrawlEntry, canBeBaseline, crawls } from '../catalogue.ts';
import { withStore } from '../dexie-store.ts';
import { hasHostAccess } from '../host-access.ts';
import { baselines, isCurrentOf, together, type WatchEntry, watches } from '../watching/database.ts';
import { showBadge } from './badge.ts';
import { commands } from './commands.ts';
import { startPendingCrawl, update } from './runner.ts';

const ALARM = 'watch';

export const crawlsOf = ({ id }: WatchEntry): Promise<CrawlEntry[]> =>
  crawls.filter(({ watch }) => watch === id).toArray();

export const currentCrawlOf = async (watch: WatchEntry): Promise<CrawlEntry | undefined> =>
  (await crawlsOf(watch)).find((crawl) => isCurrentOf(watch, crawl));

/** Adds a crawl that has ended to the watch's history, and raises its alerts. */
export async function record(before: WatchEntry, { id, state, createdAt }: CrawlEntry): Promise<WatchEntry> {
  // A report that cannot be read counts as a failed crawl, or it would hold up every watch for ever.
  const report = state === 'done' ? await withStore(id, readCompared).catch(() => undefined) : undefined;
  const ended = { id, startedAt: createdAt, report };
  const { watch, baseline } = recordCrawl(before, await baselines.get(before.id), ended, Date.now());
  const after = { ...before, ...watch };
  await together(async () => {
    await watches.put(after);
    if (baseline) await baselines.put(baseline, before.id);
  });
  return after;
}

/** Records the watch's current crawl if it has ended, and deletes the crawls that are no longer kept. */
async function settle(before: WatchEntry, hasAccess: boolean): Promise<void> {
  const current = await currentCrawlOf(before);
  const hasEnded = current?.state === 'done' || current?.state === 'failed';
  // Without access every request fails, which says nothing about the site.
  const isSpoilt = hasEnded && !hasAccess;
  // A crawl that the user paused and forgot must not end the watch.
  const isForgotten = current?.state === 'paused' && !current.isWaiting && isDue(before, Date.now());
  if (current && (isSpoilt || isForgotten)) {
    await watches.update(before.id, { dueAt: Date.now() });
    return commands.remove(current.id);
  }
  const watch = hasEnded ? await record(before, current) : before;
  const kept = keptCrawls(watch);
  for (const crawl of await crawlsOf(watch)) {
    const isIdle = crawl.state !== 'running' && crawl.state !== 'stopping';
    if (isIdle && !kept.has(crawl.id) && !isCurrentOf(watch, crawl)) await commands.remove(crawl.id);
  }
}

/** Tells the user once that a crawl is due and may not run, and takes that back when it may. */
async function noteAccess(watch: WatchEntry, hasAccess: boolean): Promise<void> {
  const isNoted = watch.outage?.cause === 'access';
  if (hasAccess && isNoted) await watches.update(watch.id, { outage: undefined });
  if (!hasAccess && !isNoted && isDue(watch, Date.now()))
    await watches.update(watch.id, { outage: { cause: 'access', since: Date.now(), state: 'unread' } });
}

export async function startCrawlOf(watch: WatchEntry): Promise<void> {
  const earlier = (await crawls.bulkGet(watch.history.map(({ id }) => id))).filter((crawl) => crawl !== undefined);
  // A limit that the user raised on one of the watch's crawls holds from then on.
  const maxPages = Math.max(watch.request.maxPages, ...earlier.map((crawl) => crawl.maxPages));
  // A site that banned a crawl halfway is asked slowly from then on.
  const gently =
    watch.request.gently === true || (watch.outage?.cause === 'wall' && watch.history.at(-1)?.sight.extent === 'part');
  const request = { ...watch.request, maxPages, gently };
  const createdAt = Date.now();
  await crawls.add({
    ...request,
    baseline: earlier.findLast(canBeBaseline)?.id,
    createdAt,
    state: 'running',
    watch: watch.id,
    runsScripts: watch.runsScripts,
    needsCopy: true,
  });
  await watches.update(watch.id, { request, dueAt: createdAt + PERIODS_MS[watch.period] });
  await startPendingCrawl();
}

/** Goes on with a crawl that made way for the user's, or else starts the one that is most overdue. */
async function startNext(all: WatchEntry[]): Promise<void> {
  for (const watch of all.toSorted((a, b) => a.dueAt - b.dueAt)) {
    const current = await currentCrawlOf(watch);
    if (current?.state === 'paused' && current.isWaiting) {
      await update(current.id, { state: 'running', isWaiting: undefined });
      return startPendingCrawl();
    }
    if (!current && isDue(watch, Date.now())) return startCrawlOf(watch);
  }
}

/** The alarm repeats, in case the background is killed before it can set the next one. */
async function setAlarm(all: WatchEntry[]): Promise<void> {
  if (all.length === 0) return void (await browser.alarms.clear(ALARM));
  const now = Date.now();
  const when = Math.min(...all.map(({ dueAt }) => (dueAt > now ? dueAt : now + RETRY_MS)));
  await browser.alarms.create(ALARM, { when, periodInMinutes: RETRY_MS / 60_000 });
}

/** Does whatever is due. It may be called at any time, in turn with the commands. */
export async function tendWatches(): Promise<void> {
  const hasAccess = await hasHostAccess();
  for (const watch of await watches.toArray()) await settle(watch, hasAccess);
  for (const watch of await watches.toArray()) await noteAccess(watch, hasAccess);
  if (hasAccess && !(await busyCrawl())) await startNext(await watches.toArray());
  await setAlarm(await watches.toArray());
  await showBadge();
}
