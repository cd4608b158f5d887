/** The content script. It starts highlighting as soon as it runs: the background decides where that is. */
import browser from 'webextension-polyfill';
import type { TabCommand } from '../links/messages.ts';
import { nextTask } from '../slices.ts';
import { markStyles } from './mark-styles.ts';
import { adoptSheet } from './styles.ts';

// A registered script and a click can both bring it here. The page cannot see this flag.
if (!Object.hasOwn(globalThis, 'linksift')) {
  Object.assign(globalThis, { linksift: true });
  // A new sheet makes the browser style the whole page again, which costs nothing while the page is still empty.
  adoptSheet(document, markStyles);
  // The rest is in the same file, but building its tables is a task of its own and does not hold up the page's start.
  const control = nextTask().then(() => import('./control.ts'));
  void control.then(({ start }) => start());
  browser.runtime.onMessage.addListener(async (command: unknown) =>
    (await control).handleCommand(command as TabCommand),
  );
  browser.runtime.onConnect.addListener(async (port) => (await control).servePopup(port));
}
