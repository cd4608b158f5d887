import browser from 'webextension-polyfill';
import type { Finding } from '../../crawler-core/model/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { runInTab } from '../run-in-tab.ts';

/** Scripts may draw the link well after the page has loaded. */
const TRIES = 20;
const PAUSE_MS = 400;

/** Runs inside the page, as source text. Says whether it found the link. */
function outline(url: string, texts: string[]): boolean {
  const addressOf = (element: HTMLElement & { href?: unknown; src?: unknown }): string =>
    String(element.href ?? element.src);
  const all = [...document.querySelectorAll<HTMLElement>('body :is([href], [src])')];
  const exact = all.filter((element) => addressOf(element) === url || addressOf(element).split('#', 1)[0] === url);
  // If no URL matches, as when the crawl rewrote it, match by the link's text.
  const links = exact.length > 0 ? exact : all.filter((element) => texts.includes(element.textContent?.trim() || '\n'));
  for (const link of links) {
    link.style.setProperty('outline', '3px solid #d92d20', 'important');
    link.style.setProperty('outline-offset', '3px', 'important');
    link.closest('details')?.setAttribute('open', '');
  }
  (links.find((link) => link.checkVisibility()) ?? links[0])?.scrollIntoView({ block: 'center' });
  return links.length > 0;
}

/** Opens a page in a new tab, with a finding's link outlined. */
export async function showOnPage(page: string, { url, evidence }: Finding): Promise<void> {
  const { id: tabId = -1 } = await browser.tabs.create({ url: page });
  const texts = evidence.links.flatMap((link) => (link.page === page ? link.text : []));
  for (let tries = 0; tries < TRIES; tries++) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    // The script fails while the tab is still blank.
    if (await runInTab(tabId, outline, [url, texts]).catch(() => false)) return;
  }
  throw new Error(t('linkWasNotFound'));
}
