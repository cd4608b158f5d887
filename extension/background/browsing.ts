/** Checks pages as the user browses. Only a page that is known to have been loaded by a plain GET is checked. */
import browser, { type WebNavigation, type WebRequest } from 'webextension-polyfill';
import { mayCarryToken } from '../../crawler-core/urls/index.ts';
import { addressToCheck, isChecked, type LinkSettings, whyNotRepeated } from '../../crawler-core/workflows/index.ts';
import { readSettings } from '../links/database.ts';
import { freshCheck } from '../page-checks.ts';
import { showVerdict } from './badge.ts';
import { checkTab, markTab } from './check-tab.ts';
import { isRenderTab } from './render/index.ts';

interface Arrival {
  tabId: number;
  frameId: number;
  url: string;
}

/** A check waits this long, so that the page's scripts can render, and pages that are left at once are skipped. */
const DWELL_MS = 1500;

/** For each tab, the request that loaded its document, and whether a form submission led to it. */
const loads = new Map<number, { requestId: string; byForm: boolean }>();
let lastCheck: Promise<unknown> = Promise.resolve();

function onRequest({ tabId, requestId, method }: WebRequest.OnBeforeRequestDetailsType): void {
  // The hops of a redirect share a request id, so a page that a POST redirects to also counts as a form submission.
  const earlier = loads.get(tabId);
  loads.set(tabId, { requestId, byForm: method !== 'GET' || (earlier?.requestId === requestId && earlier.byForm) });
}

function onCommitted({ tabId, frameId, transitionType }: WebNavigation.OnCommittedDetailsType): void {
  const load = loads.get(tabId);
  if (load && frameId === 0 && transitionType === 'form_submit') load.byForm = true;
}

async function checkIfStill(tabId: number, url: string): Promise<void> {
  const tab = await browser.tabs.get(tabId);
  if (tab.url !== url || tab.incognito || loads.get(tabId)?.byForm !== false) return;
  if (!isChecked(url, await readSettings())) return;
  const fresh = await freshCheck(url);
  await (fresh ? markTab(tabId, url, fresh) : checkTab(tabId, url, { mayRender: false }));
}

function onArrival({ tabId, frameId, url }: Arrival): void {
  if (frameId !== 0 || isRenderTab(tabId)) return;
  if (whyNotRepeated(url) || mayCarryToken(addressToCheck(url))) return;
  setTimeout(() => {
    // Checks run one at a time. One fails if its tab has closed meanwhile.
    lastCheck = lastCheck.then(() => checkIfStill(tabId, url)).catch(() => {});
  }, DWELL_MS);
}

/** A single-page app navigates without a load, so the previous page's badge must be cleared here. */
function onRouted(arrival: Arrival): void {
  if (arrival.frameId === 0) showVerdict(arrival.tabId, undefined).catch(() => {});
  onArrival(arrival);
}

const onClosed = (tabId: number): void => void loads.delete(tabId);

/** Call this synchronously at start-up: the browser wakes the background only for listeners that were added then. */
export function watchBrowsing(): void {
  browser.webRequest.onBeforeRequest.addListener(onRequest, {
    urls: ['http://*/*', 'https://*/*'],
    types: ['main_frame'],
  });
  browser.webNavigation.onCommitted.addListener(onCommitted);
  browser.webNavigation.onCompleted.addListener(onArrival);
  browser.webNavigation.onHistoryStateUpdated.addListener(onRouted);
  browser.tabs.onRemoved.addListener(onClosed);
}

/** Removes the listeners while no site is to be checked, so that browsing does not wake the background. */
export function watchIfWanted({ checksEverywhere, alwaysCheck }: LinkSettings): void {
  const isWanted = checksEverywhere || alwaysCheck.length > 0;
  if (isWanted === browser.tabs.onRemoved.hasListener(onClosed)) return;
  if (isWanted) {
    watchBrowsing();
    return;
  }
  browser.webRequest.onBeforeRequest.removeListener(onRequest);
  browser.webNavigation.onCommitted.removeListener(onCommitted);
  browser.webNavigation.onCompleted.removeListener(onArrival);
  browser.webNavigation.onHistoryStateUpdated.removeListener(onRouted);
  browser.tabs.onRemoved.removeListener(onClosed);
  loads.clear();
}
