import browser from 'webextension-polyfill';
import type { Finding, Mention } from '../../crawler-core/model/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { send } from '../messages.ts';
import { runInTab } from '../run-in-tab.ts';
import { describeRevealed } from '../ui/revealed.ts';
import { pointAtLink, showNote } from './point-at-link.ts';

const PAUSE_MS = 400;
const MAX_TRIES = 40;
/** Scripts may draw the link well after the page has loaded. */
const TRIES_AFTER_LOAD = 8;

/** Paces the tries to search a tab. Each tells whether the page has loaded. */
async function* triesIn(tabId: number): AsyncGenerator<boolean> {
  for (let tries = 0, loaded = 0; tries < MAX_TRIES && loaded < TRIES_AFTER_LOAD; tries++) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if ((await browser.tabs.get(tabId)).status === 'complete') loaded++;
    yield loaded > 0;
  }
}

/** Looks for the link until the page has had time to draw it. Returns what to tell the user. */
async function findIn(tabId: number, { url }: Finding, { element, line, text }: Mention): Promise<string> {
  const look = (texts: string[]) => runInTab(tabId, pointAtLink, [url, texts], { injectImmediately: true });
  for await (const hasLoaded of triesIn(tabId)) {
    // The script fails while the tab is still blank.
    const place = await look([]).catch(() => undefined);
    // Until its styles have loaded, a page has no closed menu.
    if (place && hasLoaded) return t(`linkIs_${place}`);
  }
  // The crawl may have rewritten the link's URL, so its text is tried last.
  const place = await look(element === 'a' ? [text] : []);
  if (place) return t(`linkIs_${place}`);
  return element === 'css' ? t('linkIsInUnusedStyle', String(line)) : t('linkWasNotFound');
}

/** Looks for hidden text until the page has had time to add it. Returns what to tell the user. */
async function revealIn(tabId: number): Promise<string> {
  const reveal = async () => send('revealHidden', tabId, (await browser.tabs.get(tabId)).url ?? '');
  for await (const hasLoaded of triesIn(tabId)) {
    // Until its styles have loaded, a page hides nothing. Reading fails while it redirects.
    const passages = hasLoaded ? await reveal().catch(() => []) : [];
    if (passages.length > 0) return describeRevealed(passages);
  }
  const passages = await reveal();
  return passages.length > 0 ? describeRevealed(passages) : t('noHiddenTextThisTime');
}

/** Opens a page in a new tab and searches it. Says what happened there, and returns those words. */
async function openAndSearch(
  url: string,
  search: (tabId: number) => Promise<string>,
  failure: string,
): Promise<string> {
  const { id: tabId = -1 } = await browser.tabs.create({ url });
  try {
    const outcome = await search(tabId);
    await runInTab(tabId, showNote, [outcome, t('close')], { injectImmediately: true });
    return outcome;
  } catch {
    throw new Error(failure);
  }
}

/** Opens a linking page, with a finding's link outlined. */
export const showOnPage = (mention: Mention, finding: Finding): Promise<string> =>
  openAndSearch(mention.page, (tabId) => findIn(tabId, finding, mention), t('pageCouldNotBeSearched'));

/** Opens the page that a finding is about, and reveals the text if that is hidden. */
export async function showPage({ kind, url }: Finding): Promise<string> {
  if (kind === 'hidden-text') return openAndSearch(url, revealIn, t('hiddenTextCouldNotBeSought'));
  await browser.tabs.create({ url });
  return t('pageIsOpen');
}
