/**
 * Decides where the content script runs. It is registered for top frames only, and is injected into other frames when a
 * parent frame asks. So nothing runs in any frame of a site where scanning is off, until the user asks.
 */
import browser from 'webextension-polyfill';
import { entryFor } from '../../crawler-core/urls/index.ts';
import { isScanned, type LinkSettings } from '../../crawler-core/workflows/index.ts';
import contentScript from '../content/index.ts?script&iife';
import { readSettings } from '../links/database.ts';
import { sendToTab } from '../links/messages.ts';

const { scripting } = browser;

const patternOf = (host: string): string => (/^\[|^[\d.]+$/.test(host) ? `*://${host}/*` : `*://*.${host}/*`);

export async function registerScript({ scansEverywhere, alwaysScan, neverScan }: LinkSettings): Promise<void> {
  await scripting.unregisterContentScripts();
  const matches = scansEverywhere ? ['http://*/*', 'https://*/*'] : alwaysScan.map(patternOf);
  if (matches.length === 0) return;
  const exceptions = neverScan.length > 0 && { excludeMatches: neverScan.map(patternOf) };
  await scripting.registerContentScripts([
    { id: 'links', js: [contentScript], matches, ...exceptions, runAt: 'document_start' },
  ]);
}

function inject(tabId: number, frameId: number): Promise<unknown> {
  return scripting.executeScript({
    target: { tabId, frameIds: [frameId] },
    injectImmediately: frameId !== 0,
    files: [contentScript],
  });
}

/** Whether a frame in an automatically scanned tab is left alone, since its own site is under "Never scan". */
export const isExcepted = (frameUrl: string, tabUrl: string, settings: LinkSettings): boolean =>
  isScanned(tabUrl, settings) && entryFor(frameUrl, settings.neverScan) !== undefined;

export async function injectIntoFrames(tabId: number, tabUrl: string): Promise<void> {
  const settings = await readSettings();
  const frames = await scripting.executeScript({
    target: { tabId, allFrames: true },
    injectImmediately: true,
    func: () => (Object.hasOwn(globalThis, 'linksift') ? undefined : origin),
  });
  for (const { frameId, result } of frames) {
    // A frame may go away.
    if (typeof result === 'string' && !isExcepted(result, tabUrl, settings)) inject(tabId, frameId).catch(() => {});
  }
}

export async function highlight(tabId: number): Promise<void> {
  if (!(await sendToTab(tabId, 'start'))) await inject(tabId, 0);
}

export async function toggleHighlight(tabId: number): Promise<void> {
  await ((await sendToTab(tabId, 'ping')) ? sendToTab(tabId, 'stop') : highlight(tabId));
}

/** Applies new settings to the open tabs without waiting for them, since a frozen tab never answers. */
export async function updateTabs(before: LinkSettings, after: LinkSettings): Promise<void> {
  for (const { id, url = '', discarded } of await browser.tabs.query({})) {
    if (id === undefined || discarded) continue;
    const wasOn = isScanned(url, before);
    const isOn = isScanned(url, after);
    void sendToTab(id, wasOn && !isOn ? 'stop' : 'reread-settings');
    if (isOn && !wasOn) highlight(id).catch(() => {});
  }
}
