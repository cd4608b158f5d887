/** Runs the rechecks that the list of crawls asks for. One that the browser cuts short begins again at the next start. */

import { wordingOf } from '../../crawler-core/util/index.ts';
import { recheckFindings } from '../../crawler-core/workflows/index.ts';
import { type CrawlEntry, crawls } from '../catalogue.ts';
import { withStore } from '../dexie-store.ts';
import { say } from '../i18n.ts';
import { readSettings } from '../links/database.ts';
import { credentialsOf } from './crawl-input.ts';
import { keptAlive } from './keep-alive.ts';
import { withPorts } from './network.ts';

/** By the crawl's id. */
const underWay = new Map<number, { stop: AbortController; done: Promise<unknown> }>();

async function recheckWaiting(id: number, signal: AbortSignal): Promise<void> {
  const entry = await crawls.get(id);
  const ids = entry?.toRecheck ?? [];
  if (!entry || ids.length === 0 || signal.aborted) return;
  const renders = entry.runsScripts ?? (await readSettings()).rendersInTabs;
  const credentials = await credentialsOf(entry);
  const outcomes = await withPorts([entry.url], { renders }, (ports) =>
    withStore(id, (store) => recheckFindings({ ...ports, store, credentials }, ids, signal)),
  );
  if (signal.aborted) return;
  const at = Date.now();
  const done = new Set(ids);
  await crawls.update(id, (latest: CrawlEntry) => {
    latest.toRecheck = latest.toRecheck?.filter((each) => !done.has(each));
    latest.rechecks ??= {};
    for (const [finding, outcome] of outcomes) latest.rechecks[finding] = { ...outcome, at };
  });
}

/** Runs after the crawl's earlier rechecks. */
function start(id: number): void {
  const { stop = new AbortController(), done: earlier } = underWay.get(id) ?? {};
  const done = keptAlive(async () => {
    await earlier;
    await recheckWaiting(id, stop.signal);
  }).catch((error) => crawls.update(id, { toRecheck: undefined, recheckError: say(wordingOf(error)) }));
  underWay.set(id, { stop, done });
}

export async function addToRecheck(id: number, findingIds: string[]): Promise<void> {
  await crawls.update(id, (entry: CrawlEntry) => {
    entry.toRecheck = [...new Set([...(entry.toRecheck ?? []), ...findingIds])];
    entry.recheckError = undefined;
  });
  start(id);
}

export async function resumeRechecks(): Promise<void> {
  for (const { id, toRecheck } of await crawls.toArray()) if (toRecheck?.length) start(id);
}

/** Resolves once no recheck reads this crawl. */
export async function stopRecheck(id: number): Promise<void> {
  const { stop, done } = underWay.get(id) ?? {};
  underWay.delete(id);
  stop?.abort();
  await crawls.update(id, { toRecheck: undefined });
  await done;
}
