import type { Runtime } from 'webextension-polyfill';
import { webParser } from '../../crawler-core/page/index.ts';
import { expand, isScanned, type LinkSettings, listsOf, toLogRows } from '../../crawler-core/workflows/index.ts';
import { assertHostAccess } from '../host-access.ts';
import { readSettings } from '../links/database.ts';
import type { PageRequests } from '../links/messages.ts';
import { addToLog } from './link-log.ts';
import { withTransport } from './network.ts';
import { injectIntoFrames, isExcepted } from './scanning.ts';

/** What a content script may ask. Its rights come from `sender`, which the browser fills in. */
export function pageRequests({ tab, url, origin }: Runtime.MessageSender & { origin?: string }): PageRequests {
  const tabUrl = tab?.url ?? '';
  // A written frame has its site only in its origin, and a sandboxed one only in its URL.
  const isLeftAlone = (settings: LinkSettings): boolean =>
    [origin, url].some((frameUrl = '') => isExcepted(frameUrl, tabUrl, settings));
  const logsLinks = (settings: LinkSettings): boolean =>
    settings.keepsLog && tab?.incognito === false && isScanned(tabUrl, settings) && !isLeftAlone(settings);

  return {
    async settings() {
      const settings = await readSettings();
      return { domains: listsOf(settings), logsLinks: logsLinks(settings), isExcepted: isLeftAlone(settings) };
    },

    async log(links, page) {
      const settings = await readSettings();
      if (!logsLinks(settings)) return;
      const isOwnPage = typeof page === 'string' && page.startsWith(`${new URL(tabUrl).origin}/`);
      await addToLog(toLogRows(links, isOwnPage ? page : tabUrl, Date.now()), settings);
    },

    async expand(short) {
      await assertHostAccess();
      const { blocked } = await readSettings();
      // No address guard: only known shorteners are requested, and one looks private only through a proxy or VPN.
      return withTransport((transport) => expand(String(short), { transport, parser: webParser }, blocked));
    },

    async injectIntoFrames() {
      if (tab?.id !== undefined) await injectIntoFrames(tab.id, tabUrl);
    },
  };
}
