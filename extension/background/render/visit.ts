import browser from 'webextension-polyfill';
import {
  MAX_SCREENSHOT_HEIGHT,
  orAbort,
  type Rendering,
  type RenderRequest,
  withDeadline,
} from '../../../crawler-core/model/index.ts';
import { MAX_REFRESH_SECONDS, readLivePage } from '../../../crawler-core/page/index.ts';
import { isWebUrl } from '../../../crawler-core/urls/index.ts';
import { runInTab } from '../../run-in-tab.ts';
import { formDestination, measurePage, takeSnapshot, waitForTimers } from './in-page.ts';
import { TabNavigations } from './navigations.ts';
import { PrivateHosts } from './private-hosts.ts';
import type { RenderTab } from './tabs.ts';
import { Traffic } from './traffic.ts';

const POLL_MS = 50;
const DOM_IDLE_MS = 200;
/** Some pages never stop changing. */
const MAX_IDLE_CHECKS = 8;
/** Firefox reports errors for pages that then load, so a tab has failed only once it has shown nothing for a while. */
const NOTHING_SHOWN_MS = 3000;
/** A script injected into a page that is stuck in a loop never answers. */
const READ_MS = 10_000;
const SCREENSHOT = { format: 'jpeg', quality: 60, scale: 0.5 } as const;

async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}

/** Returns undefined if the tab shows an error page, or navigates meanwhile. */
const inject = <Args extends unknown[], Result>(tabId: number, func: (...args: Args) => Result, ...args: Args) =>
  runInTab(tabId, func, args, { injectImmediately: true }).catch(() => undefined);

const isLoaded = async (tabId: number): Promise<boolean> => (await browser.tabs.get(tabId)).status === 'complete';

async function settle(tabId: number, chain: TabNavigations, traffic: Traffic, signal: AbortSignal): Promise<void> {
  let timersAwaitedFor = 0;
  let reloadedFor = -1;
  let idleChecks = 0;
  let emptyMs = 0;
  while (idleChecks < MAX_IDLE_CHECKS && emptyMs < NOTHING_SHOWN_MS) {
    while (!(await isLoaded(tabId))) await pause(POLL_MS, signal);
    const { documents } = chain;
    const { changes } = traffic;
    const before = documents > 0 ? await inject(tabId, takeSnapshot) : undefined;
    if (before?.isControlled && documents > reloadedFor) {
      reloadedFor = documents + 1;
      chain.repeat();
      traffic.forget();
      await browser.tabs.reload(tabId, { bypassCache: true });
      while (chain.documents === documents) await pause(POLL_MS, signal);
      continue;
    }
    if (!traffic.isIdle) {
      while (!traffic.isIdle && chain.documents === documents) await pause(POLL_MS, signal);
      continue;
    }
    if (before && timersAwaitedFor < documents) {
      // Firefox never answers for a page that has gone.
      let isOver = false;
      inject(tabId, waitForTimers, chain.refresh ?? '', MAX_REFRESH_SECONDS).then(() => (isOver = true));
      while (!isOver && chain.documents === documents) await pause(POLL_MS, signal);
      timersAwaitedFor = documents;
      idleChecks = 0;
    }
    await pause(DOM_IDLE_MS, signal);
    emptyMs = before ? 0 : emptyMs + DOM_IDLE_MS;
    const after = before && (await inject(tabId, takeSnapshot));
    if (!after || !(await isLoaded(tabId)) || chain.documents !== documents) continue;
    if (after.size === before?.size && traffic.changes === changes) return;
    if (traffic.isIdle) idleChecks++;
  }
}

/** Renders one page in a blank tab. */
export async function visit(
  { id: tabId, addRules }: RenderTab,
  request: RenderRequest,
  signal: AbortSignal,
): Promise<Rendering> {
  const over = new AbortController();
  const end = (): void => over.abort();
  const chain = new TabNavigations(tabId, request.hosts, over.signal, end);
  const traffic = new Traffic(tabId, over.signal);
  const privateHosts = new PrivateHosts(request, addRules);
  const withTimeout = <Result>(
    ms: number,
    work: (deadline: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> =>
    withDeadline(ms, signal, (deadline) =>
      orAbort(orAbort(work(deadline), over.signal), deadline).catch(() => undefined),
    );

  try {
    await privateHosts.watch(tabId, over.signal);
    await withTimeout(request.timeoutMs, async (deadline) => {
      // Firefox would let the blank page, if still loading, take the place of ours.
      while (!(await isLoaded(tabId))) await pause(POLL_MS, deadline);
      await browser.tabs.update(tabId, { url: request.url });
      await settle(tabId, chain, traffic, deadline);
      const destination = await inject(tabId, formDestination);
      if (destination && isWebUrl(destination)) chain.navigateTo(destination);
    });
    const page = chain.isReadable
      ? await withTimeout(READ_MS, () => readLivePage((script) => inject(tabId, script)))
      : undefined;
    if (privateHosts.hasLoadedPrivateHost) return { kind: 'failed' };
    const observed = { hops: structuredClone(chain.hops), missing: traffic.missing };
    if (chain.ending === 'left') return { kind: 'rendered', ...observed };
    if (!page || chain.ending) return { kind: 'failed' };
    // Only Firefox can capture an inactive tab, and only with the permission `<all_urls>`.
    const takeScreenshot = async (): Promise<string | undefined> => {
      const rect = await runInTab(tabId, measurePage, [MAX_SCREENSHOT_HEIGHT]);
      return browser.tabs.captureTab?.(tabId, { ...SCREENSHOT, rect });
    };
    const screenshot = request.screenshot ? await withTimeout(READ_MS, takeScreenshot) : undefined;
    return { kind: 'rendered', ...observed, page, screenshot };
  } finally {
    end();
  }
}
