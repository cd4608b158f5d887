/** Compares each visited page with the protected sites. It reads the tab, and makes no request. */
import browser from 'webextension-polyfill';
import { describeClone, matchPage } from '../../crawler-core/audits/index.ts';
import { readRendered } from '../../crawler-core/crawl/index.ts';
import type { RenderedPage } from '../../crawler-core/model/index.ts';
import { readDocument, webParser } from '../../crawler-core/page/index.ts';
import { isWebUrl } from '../../crawler-core/urls/index.ts';
import { say, t } from '../i18n.ts';
import { protectedSites } from '../protected-sites.ts';
import { runInTab } from '../run-in-tab.ts';
import { showVerdict } from './badge.ts';
import { showCloneWarning } from './clone-warning.ts';
import { isRenderTab } from './render/index.ts';

/** The first scan comes before a password can be typed. The later ones find what scripts render. */
const SCAN_DELAYS_MS = [0, 1500, 4000];

async function warnIfClone(tabId: number, url: string): Promise<boolean> {
  const page = await runInTab(tabId, readDocument, [], { injectImmediately: true });
  const { content } = await readRendered(webParser, url, page as RenderedPage);
  const evidence = content && matchPage(url, content, await protectedSites.toArray());
  if (!evidence || (await browser.tabs.get(tabId)).url !== url) return false;
  const said = describeClone(evidence);
  const original = evidence.original.url;
  const isBlocking = evidence.asksForPassword;
  const words = {
    title: isBlocking ? t('doNotEnterYourPasswordHere') : t('thisPageIsACopy'),
    text: t('cloneWarning', say(said), new URL(url).host),
    leave: t('goTo', new URL(original).host),
    stay: isBlocking ? t('stayHereAnyway') : t('dismiss'),
  };
  await runInTab(tabId, showCloneWarning, [{ words, original, isBlocking }], { injectImmediately: true });
  // The badge is set too, since the page can remove the warning.
  await showVerdict(tabId, { outcome: 'found', ...said });
  return true;
}

async function watchPage(tabId: number, url: string): Promise<void> {
  for (const pause of SCAN_DELAYS_MS) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    if ((await browser.tabs.get(tabId)).url !== url || (await warnIfClone(tabId, url))) return;
  }
}

function onArrival({ tabId, frameId, url }: { tabId: number; frameId: number; url: string }): void {
  // The tab may be closed meanwhile, or be one that extensions may not read.
  if (frameId === 0 && isWebUrl(url) && !isRenderTab(tabId)) watchPage(tabId, url).catch(() => {});
}

/** Adds its listeners before any await, since a background is woken only for listeners added at its start. */
export async function watchForClones(): Promise<void> {
  const events = [browser.webNavigation.onDOMContentLoaded, browser.webNavigation.onHistoryStateUpdated];
  for (const event of events) event.addListener(onArrival);
  if ((await protectedSites.count()) > 0) return;
  for (const event of events) event.removeListener(onArrival);
}
