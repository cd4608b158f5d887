import browser from 'webextension-polyfill';
import type { RenderedPage } from '../../crawler-core/model/index.ts';
import { readLivePage } from '../../crawler-core/page/index.ts';
import { runInTab } from '../run-in-tab.ts';

/** The timeout for reading a tab. A frozen page, or one that shows a dialog, never replies. */
const READ_MS = 5000;

/** Reads one of the user's tabs without changing it. Returns undefined if the tab no longer shows `url`. */
export async function readTab(tabId: number, url: string): Promise<RenderedPage | undefined> {
  const reading = readLivePage((script) => runInTab(tabId, script, [])).then(async (page) =>
    (await browser.tabs.get(tabId)).url === url ? page : undefined,
  );
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, READ_MS));
  return Promise.race([reading.catch(() => undefined), late]);
}
