import { completeOptions, loadCrawl } from '../../crawler-core/model/index.ts';
import { applyRules, changeRules, readCompared } from '../../crawler-core/report/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { adjustCrawl } from '../../crawler-core/workflows/index.ts';
import { busyCrawl, type CrawlEntry, crawls } from '../catalogue.ts';
import { readSiteOptions, siteOptions } from '../crawl-settings.ts';
import { DexieStore, withStore } from '../dexie-store.ts';
import { assertHostAccess } from '../host-access.ts';
import { t } from '../i18n.ts';
import type { CrawlCommands } from '../messages.ts';
import { dropAlerts, watchBehind } from '../watching/database.ts';
import { showBadge } from './badge.ts';
import { addToRecheck, stopRecheck } from './recheck.ts';
import { interrupt, startPendingCrawl, update } from './runner.ts';

/** A watch's crawl makes way for the user, and goes on afterwards. */
async function assertFree(): Promise<void> {
  const busy = await busyCrawl();
  if (busy?.state === 'running' && (await watchBehind(busy))) {
    await update(busy.id, { state: 'paused', isWaiting: true });
    return interrupt(busy.id);
  }
  if (busy) throw new UserError(t('stillCrawling', new URL(busy.url).host));
}

async function find(id: number): Promise<CrawlEntry> {
  const entry = await crawls.get(id);
  if (!entry) throw new UserError(t('thisCrawlWasDeleted'));
  return entry;
}

async function runAgain(id: number, changes: Partial<CrawlEntry>): Promise<void> {
  await stopRecheck(id);
  await interrupt(id);
  await update(id, { ...changes, state: 'running', summary: undefined, sight: undefined, error: undefined });
  await startPendingCrawl();
}

/**
 * Each command updates the stored crawl list first, so that it takes effect even if the background is killed at once.
 */
export const commands: CrawlCommands = {
  async start({ url, maxPages, gently = false, ...request }) {
    const [start = url] = completeOptions({ startUrls: [url], maxPages }).startUrls;
    await assertHostAccess();
    await assertFree();
    const createdAt = Date.now();
    const id = await crawls.add({ url: start, ...request, maxPages, createdAt, state: 'running', gently });
    await showBadge();
    await startPendingCrawl();
    return id;
  },

  async pause(id) {
    if ((await find(id)).state !== 'running') return;
    await update(id, { state: 'paused', isWaiting: undefined });
    await interrupt(id);
  },

  async resume(id, changes) {
    const entry = await find(id);
    if (entry.state === 'running') return;
    await assertHostAccess();
    await assertFree();
    const { maxPages = entry.maxPages, gently = entry.gently } = changes ?? {};
    await runAgain(id, { maxPages, gently });
  },

  async stop(id) {
    const { state } = await find(id);
    if (state !== 'running' && state !== 'paused') return;
    if (state === 'paused') await assertFree();
    await update(id, { state: 'stopping' });
    await interrupt(id);
    await startPendingCrawl();
  },

  async recheck(id, findingIds) {
    await assertHostAccess();
    if ((await find(id)).state === 'done') await addToRecheck(id, findingIds);
  },

  stopRecheck,

  async ignore(id, findingIds, reason) {
    const { url, revision = 0 } = await find(id);
    const { ignore: rules = [], ...site } = await readSiteOptions(url);
    const summary = await withStore(id, async (store) => {
      const { findings, ignored } = await readCompared(store);
      const ignore = changeRules(rules, [...findings, ...ignored], findingIds, reason);
      await siteOptions.put({ ...site, ignore });
      await adjustCrawl(store, { ignore });
      return applyRules(store, (await loadCrawl(store)).settings.options);
    });
    if (reason) await dropAlerts(url, findingIds);
    await update(id, { summary, revision: revision + 1 });
  },

  async remove(id) {
    await crawls.delete(id);
    await stopRecheck(id);
    await interrupt(id);
    await new DexieStore(id).delete();
    await showBadge();
  },
};
