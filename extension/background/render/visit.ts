import browser from 'webextension-polyfill';
import type { Rendering, RenderRequest } from '../../../crawler-core/model/index.ts';
import { orAbort, withDeadline } from '../../../crawler-core/model/index.ts';
import { MAX_REFRESH_SECONDS, readLivePage } from '../../../crawler-core/page/index.ts';
import { isWebUrl } from '../../../crawler-core/urls/index.ts';
import { formDestination, glance, outwaitTimers } from './in-page.ts';
import { Journey } from './journey.ts';
import { PrivateHosts } from './private-hosts.ts';
import type { Tab } from './tabs.ts';
import { Traffic } from './traffic.ts';

const POLL_MS = 50;
const STILL_MS = 200;
/** Some pages never stop moving. */
const MAX_STILL_ROUNDS = 8;
/** Firefox reports errors for pages that then load, so a tab has failed only once it has shown nothing for a while. */
const NOTHING_SHOWN_MS = 3000;
/** A script injected into a page that is stuck in a loop never answers. */
const READ_MS = 10_000;
const SCREENSHOT = { format: 'jpeg', quality: 60, scale: 0.5 } as const;

async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}

/** Gives nothing if the tab shows an error page, or goes elsewhere meanwhile. */
async function inject<Args extends unknown[], Result>(
  tabId: number,
  func: (...args: Args) => Result,
  ...args: Args
): Promise<Awaited<Result> | undefined> {
  const injection = { target: { tabId }, func: func as () => unknown, args, injectImmediately: true };
  const [frame] = await browser.scripting.executeScript(injection).catch(() => []);
  return (frame?.result ?? undefined) as Awaited<Result> | undefined;
}

const isLoaded = async (tabId: number): Promise<boolean> => (await browser.tabs.get(tabId)).status === 'complete';

async function settle(tabId: number, journey: Journey, traffic: Traffic, signal: AbortSignal): Promise<void> {
  let outwaited = 0;
  let reloaded = -1;
  let restless = 0;
  let emptyMs = 0;
  while (restless < MAX_STILL_ROUNDS && emptyMs < NOTHING_SHOWN_MS) {
    while (!(await isLoaded(tabId))) await pause(POLL_MS, signal);
    const { documents } = journey;
    const { changes } = traffic;
    const before = documents > 0 ? await inject(tabId, glance) : undefined;
    if (before?.isControlled && documents > reloaded) {
      reloaded = documents + 1;
      journey.repeat();
      traffic.forget();
      await browser.tabs.reload(tabId, { bypassCache: true });
      while (journey.documents === documents) await pause(POLL_MS, signal);
      continue;
    }
    if (!traffic.isIdle) {
      while (!traffic.isIdle && journey.documents === documents) await pause(POLL_MS, signal);
      continue;
    }
    if (before && outwaited < documents) {
      // Firefox never answers for a page that has gone.
      let isOver = false;
      inject(tabId, outwaitTimers, journey.refresh ?? '', MAX_REFRESH_SECONDS).then(() => (isOver = true));
      while (!isOver && journey.documents === documents) await pause(POLL_MS, signal);
      outwaited = documents;
      restless = 0;
    }
    await pause(STILL_MS, signal);
    emptyMs = before ? 0 : emptyMs + STILL_MS;
    const after = before && (await inject(tabId, glance));
    if (!after || !(await isLoaded(tabId)) || journey.documents !== documents) continue;
    if (after.size === before?.size && traffic.changes === changes) return;
    if (traffic.isIdle) restless++;
  }
}

/** Renders one page in a blank tab. */
export async function visit(
  { id: tabId, addRules }: Tab,
  request: RenderRequest,
  signal: AbortSignal,
): Promise<Rendering> {
  const over = new AbortController();
  const end = (): void => over.abort();
  const journey = new Journey(tabId, request.hosts, over.signal, end);
  const traffic = new Traffic(tabId, over.signal);
  const privateHosts = new PrivateHosts(request, addRules);
  const inTime = <Result>(ms: number, work: (deadline: AbortSignal) => Promise<Result>): Promise<Result | undefined> =>
    withDeadline(ms, signal, (deadline) =>
      orAbort(orAbort(work(deadline), over.signal), deadline).catch(() => undefined),
    );

  try {
    await privateHosts.watch(tabId, over.signal);
    await inTime(request.timeoutMs, async (deadline) => {
      // Firefox would let the blank page, if still loading, take the place of ours.
      while (!(await isLoaded(tabId))) await pause(POLL_MS, deadline);
      await browser.tabs.update(tabId, { url: request.url });
      await settle(tabId, journey, traffic, deadline);
      const destination = await inject(tabId, formDestination);
      if (destination && isWebUrl(destination)) journey.headFor(destination);
    });
    const canRead = journey.hops.length > 0 && !journey.ending;
    const page = canRead ? await inTime(READ_MS, () => readLivePage((script) => inject(tabId, script))) : undefined;
    if (privateHosts.hasLandedOnOne) return { kind: 'failed' };
    const trail = { hops: structuredClone(journey.hops), missing: traffic.missing };
    if (journey.ending === 'left') return { kind: 'rendered', ...trail };
    if (!page || journey.ending) return { kind: 'failed' };
    // Only Firefox can picture an inactive tab, and only with the permission `<all_urls>`.
    const photograph = async (): Promise<string | undefined> => browser.tabs.captureTab?.(tabId, SCREENSHOT);
    const screenshot = request.screenshot ? await inTime(READ_MS, photograph) : undefined;
    return { kind: 'rendered', ...trail, page, screenshot };
  } finally {
    end();
  }
}
