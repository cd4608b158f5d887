/**
 * Runs the crawls in the stored crawl list (catalogue.ts). That list is the only state that matters: the background may
 * be killed between any two awaits, and its next instance carries on from what is stored.
 */

import { GENTLE_PACE, type Ports, type Progress } from '../../crawler-core/model/index.ts';
import { markOldShells } from '../../crawler-core/profile/index.ts';
import { wordingOf } from '../../crawler-core/util/index.ts';
import { adjustCrawl, createCrawl, createRecrawl, livingStart, runCrawl } from '../../crawler-core/workflows/index.ts';
import { busyCrawl, type CrawlEntry, crawls } from '../catalogue.ts';
import { DexieStore, withStore } from '../dexie-store.ts';
import { assertHostAccess } from '../host-access.ts';
import { say } from '../i18n.ts';
import { readSettings } from '../links/database.ts';
import { showBadge } from './badge.ts';
import { credentialsOf, inputOf } from './crawl-input.ts';
import { keptAlive } from './keep-alive.ts';
import { withPorts } from './network.ts';
import { report } from './reporting.ts';

const PROGRESS_EVERY_MS = 250;

let active: { id: number; stop: AbortController; done: Promise<void> } | undefined;

export async function update(id: number, changes: Partial<CrawlEntry>): Promise<void> {
  await crawls.update(id, { ...changes, changedAt: Date.now() });
  await showBadge();
}

async function create(entry: CrawlEntry, ports: Ports, signal: AbortSignal): Promise<void> {
  const url = entry.state === 'running' ? await livingStart(await inputOf(entry), ports, signal) : entry.url;
  // If the start page is gone, its topic cannot be used either.
  const moved = url === entry.url ? {} : { url, like: undefined };
  await crawls.update(entry.id, moved);
  const input = await inputOf({ ...entry, ...moved });
  if (!entry.needsCopy) return createCrawl(ports, input);
  const earlier = entry.baseline === undefined ? undefined : await crawls.get(entry.baseline);
  await (earlier ? withStore(earlier.id, (store) => createRecrawl(ports, input, store)) : createRecrawl(ports, input));
  await crawls.update(entry.id, { needsCopy: undefined });
}

async function crawl(entry: CrawlEntry, ports: Ports, signal: AbortSignal): Promise<Progress | undefined> {
  const { store } = ports;
  let latest = entry.progress;
  let shown = latest;
  const timer = setInterval(() => {
    // A full disk is reported by the crawl's own next write.
    if (latest !== shown) update(entry.id, { progress: latest }).catch(() => {});
    shown = latest;
  }, PROGRESS_EVERY_MS);
  try {
    const isNew = entry.needsCopy || (await store.get('state', ['crawl'])).length === 0;
    if (isNew) await create(entry, ports, signal);
    if (entry.state !== 'running') return latest;
    await assertHostAccess();
    await adjustCrawl(store, { maxPages: entry.maxPages, ...(entry.gently && GENTLE_PACE) });
    const onProgress = (progress: Progress): void => {
      latest = progress;
    };
    await runCrawl(ports, { signal, onProgress });
    return latest;
  } finally {
    clearInterval(timer);
  }
}

async function work(entry: CrawlEntry, signal: AbortSignal): Promise<void> {
  const { id } = entry;
  const store = new DexieStore(id);
  try {
    const renders = entry.runsScripts ?? (await readSettings()).rendersInTabs;
    const credentials = await credentialsOf(entry);
    const progress = await withPorts([entry.url], { renders }, (ports) =>
      crawl(entry, { ...ports, store, credentials }, signal),
    );
    const state = (await crawls.get(id))?.state;
    if (state !== 'running' && state !== 'stopping') return await update(id, { progress });
    await update(id, { progress: progress && { ...progress, phase: 'auditing' } });
    await update(id, { ...(await report(entry, store)), progress });
  } catch (error) {
    await update(id, { state: 'failed', error: say(wordingOf(error)) });
  } finally {
    await store.close();
  }
}

/**
 * Rebuilds the reports of Linksift 0.1, which called a crawl complete even if it saw only a bot wall or an app shell.
 */
async function judgeOldCrawls(): Promise<void> {
  const done = await crawls.where('state').equals('done').toArray();
  for (const entry of done.filter(({ sight }) => !sight)) {
    const judging = keptAlive(() =>
      withStore(entry.id, (store) => markOldShells(store).then(() => report(entry, store))),
    );
    await update(
      entry.id,
      await judging.catch((error) => ({ state: 'failed' as const, error: say(wordingOf(error)) })),
    );
  }
}

/** Starts work on the crawl that is running or stopping, unless that work is already under way. */
export async function startPendingCrawl(): Promise<void> {
  await judgeOldCrawls();
  const entry = await busyCrawl();
  if (!entry || active?.id === entry.id) return;
  await active?.done;
  const stop = new AbortController();
  const done = keptAlive(() => work(entry, stop.signal)).finally(() => {
    active = undefined;
  });
  active = { id: entry.id, stop, done };
}

/** Resolves once nothing works on this crawl. */
export async function interrupt(id: number): Promise<void> {
  if (active?.id !== id) return;
  active.stop.abort();
  await active.done;
}
