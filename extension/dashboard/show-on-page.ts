import browser from 'webextension-polyfill';
import type { Finding, Mention } from '../../crawler-core/model/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { runInTab } from '../run-in-tab.ts';
import { pointAtLink, showNote } from './point-at-link.ts';

const PAUSE_MS = 400;
const MAX_TRIES = 40;
/** Scripts may draw the link well after the page has loaded. */
const TRIES_AFTER_LOAD = 8;

/** Looks for the link until the page has had time to draw it. Returns what to tell the user. */
async function findIn(tabId: number, { url }: Finding, { element, line, text }: Mention): Promise<string> {
  const look = (texts: string[]) => runInTab(tabId, pointAtLink, [url, texts], { injectImmediately: true });
  for (let tries = 0, loaded = 0; tries < MAX_TRIES && loaded < TRIES_AFTER_LOAD; tries++) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if ((await browser.tabs.get(tabId)).status === 'complete') loaded++;
    // The script fails while the tab is still blank.
    const place = await look([]).catch(() => undefined);
    // Until its styles have loaded, a page has no closed menu.
    if (place && loaded > 0) return t(`linkIs_${place}`);
  }
  // The crawl may have rewritten the link's URL, so its text is tried last.
  const place = await look(element === 'a' ? [text] : []);
  if (place) return t(`linkIs_${place}`);
  return element === 'css' ? t('linkIsInUnusedStyle', String(line)) : t('linkWasNotFound');
}

/** Opens a page in a new tab, with a finding's link outlined. Says what happened there, and returns those words. */
export async function showOnPage(mention: Mention, finding: Finding): Promise<string> {
  const { id: tabId = -1 } = await browser.tabs.create({ url: mention.page });
  try {
    const outcome = await findIn(tabId, finding, mention);
    await runInTab(tabId, showNote, [outcome, t('close')], { injectImmediately: true });
    return outcome;
  } catch {
    throw new Error(t('pageCouldNotBeSearched'));
  }
}
