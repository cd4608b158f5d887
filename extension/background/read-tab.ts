import browser from 'webextension-polyfill';
import type { RenderedPage } from '../../crawler-core/model/index.ts';
import { readLivePage } from '../../crawler-core/page/index.ts';
import { runInTab } from '../run-in-tab.ts';

/** The timeout for reading a tab. A frozen page, or one that shows a dialog, never replies. */
const READ_MS = 5000;

/** What the elements that “Reveal hidden text” changed were like before. It is kept in the tab. */
export interface Revealed {
  linksiftRevealed?: Map<HTMLElement, { css: string; title: string }>;
}

/** Runs inside the page, as source text. Revealed text would otherwise be read as if the page showed it. */
function hideRevealed(): void {
  const { linksiftRevealed: originals } = globalThis as Revealed;
  if (!originals?.size) return;
  for (const [element, { css, title }] of originals) {
    element.style.cssText = css;
    if (element.title !== title) element.title = title;
  }
  originals.clear();
  for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
}

/** Reads one of the user's tabs as its site made it. Returns undefined if the tab no longer shows `url`. */
export async function readTab(tabId: number, url: string): Promise<RenderedPage | undefined> {
  const reading = runInTab(tabId, hideRevealed, [])
    .then(() => readLivePage((script) => runInTab(tabId, script, [])))
    .then(async (page) => ((await browser.tabs.get(tabId)).url === url ? page : undefined));
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, READ_MS));
  return Promise.race([reading.catch(() => undefined), late]);
}
