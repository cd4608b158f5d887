import { completeOptions, loadCrawl } from '../../crawler-core/model/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { addressToCheck, dueAtFor, PERIODS_MS, whyNotRepeated } from '../../crawler-core/workflows/index.ts';
import { areaOf, type CrawlEntry, canBeBaseline, crawls } from '../catalogue.ts';
import { withStore } from '../dexie-store.ts';
import { assertHostAccess } from '../host-access.ts';
import { t } from '../i18n.ts';
import type { NewCrawl, WatchCommands } from '../messages.ts';
import { baselines, together, type WatchEntry, watches } from '../watching/database.ts';
import { commands } from './commands.ts';
import { crawlsOf, currentCrawlOf, record, tendWatches } from './watching.ts';

async function find(id: number): Promise<WatchEntry> {
  const watch = await watches.get(id);
  if (!watch) throw new UserError(t('watchIsGone'));
  return watch;
}

/** An address that acts or holds a one-time token must not be requested every day. */
function startOf(request: NewCrawl): string {
  const [url = request.url] = completeOptions({ startUrls: [request.url], maxPages: request.maxPages }).startUrls;
  return whyNotRepeated(url) ? areaOf(request) : addressToCheck(url);
}

/** Makes the user's own crawl the start of the history, so that only what appears after it is news. */
async function beginWith(watch: WatchEntry, crawl: CrawlEntry): Promise<void> {
  await record(watch, crawl);
  const { state } = await withStore(crawl.id, loadCrawl);
  // The user should learn now, and not tomorrow, if the site cannot be read without its scripts.
  const dueAt = state.browser === watch.runsScripts ? crawl.createdAt + PERIODS_MS[watch.period] : Date.now();
  await watches.update(watch.id, { dueAt });
}

export const watchCommands: WatchCommands = {
  async watch({ baseline, ...asked }, choices) {
    await assertHostAccess();
    const request = { ...asked, url: startOf(asked) };
    const known = (await watches.toArray()).find((watch) => areaOf(watch.request) === areaOf(request));
    if (known) return watchCommands.changeWatch(known.id, choices);
    const id = await watches.add({ ...choices, request, dueAt: Date.now(), history: [], alerts: [] });
    const crawl = baseline === undefined ? undefined : await crawls.get(baseline);
    if (crawl && canBeBaseline(crawl)) await beginWith(await find(id), crawl);
    await tendWatches();
  },

  async changeWatch(id, changes) {
    const watch = await find(id);
    const isMended = changes.runsScripts && watch.outage?.cause === 'scripts';
    const dueAt = isMended ? Date.now() : dueAtFor(watch, changes.period ?? watch.period);
    await watches.update(id, { ...changes, dueAt });
    await tendWatches();
  },

  async crawlWatched(id) {
    await assertHostAccess();
    await watches.update((await find(id)).id, { dueAt: Date.now() });
    await tendWatches();
  },

  async markRead(id, keys) {
    const { alerts, outage } = await find(id);
    await watches.update(id, {
      alerts: alerts.filter(({ key }) => !keys.includes(key)),
      outage: outage?.state === 'unread' ? { ...outage, state: 'read' } : outage,
    });
    await tendWatches();
  },

  async unwatch(id) {
    const watch = await find(id);
    const current = await currentCrawlOf(watch);
    if (current) await commands.remove(current.id);
    // Its crawls become the user's own, which are never deleted unasked.
    for (const crawl of await crawlsOf(watch))
      await crawls.update(crawl.id, { watch: undefined, runsScripts: undefined });
    await together(() => Promise.all([watches.delete(id), baselines.delete(id)]));
    await tendWatches();
  },
};
