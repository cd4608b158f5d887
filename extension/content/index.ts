/** The content script. It starts highlighting as soon as it runs; the background decides which pages it runs in. */
import browser from 'webextension-polyfill';
import type { TabCommand } from '../links/messages.ts';
import { nextTask } from '../slices.ts';
import { markStyles } from './mark-styles.ts';
import { adoptSheet } from './styles.ts';

// The script may be injected twice, by registration and by a click. The page cannot see this flag.
if (!Object.hasOwn(globalThis, 'linksift')) {
  Object.assign(globalThis, { linksift: true });
  // A new style sheet restyles the whole page, so it is added now, while the page is still empty.
  adoptSheet(document, markStyles);
  // The rest is loaded in a later task, so that building its tables does not delay the page's start.
  const control = nextTask().then(() => import('./control.ts'));
  void control.then(({ start }) => start());
  browser.runtime.onMessage.addListener(async (command: unknown) =>
    (await control).handleCommand(command as TabCommand),
  );
  browser.runtime.onConnect.addListener(async (port) => (await control).servePopup(port));
}
