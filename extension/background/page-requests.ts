import type { Runtime } from 'webextension-polyfill';
import { plainParser } from '../../crawler-core/page/index.ts';
import { expand, isScanned, type LinkSettings, listsOf, toLogRows } from '../../crawler-core/workflows/index.ts';
import { assertHostAccess } from '../host-access.ts';
import { readSettings } from '../links/database.ts';
import type { PageRequests } from '../links/messages.ts';
import { addToLog } from './link-log.ts';
import { withTransport } from './network.ts';
import { injectIntoFrames } from './scanning.ts';

/** What a content script may ask. Its rights come from `sender`, which the browser fills in. */
export function pageRequests({ tab }: Runtime.MessageSender): PageRequests {
  const tabUrl = tab?.url ?? '';
  const logsLinks = (settings: LinkSettings): boolean =>
    settings.keepsLog && tab?.incognito === false && isScanned(tabUrl, settings);

  return {
    async settings() {
      const settings = await readSettings();
      return { domains: listsOf(settings), logsLinks: logsLinks(settings) };
    },

    async log(links, page) {
      const settings = await readSettings();
      if (!logsLinks(settings)) return;
      const isOwnPage = typeof page === 'string' && page.startsWith(`${new URL(tabUrl).origin}/`);
      await addToLog(toLogRows(links, isOwnPage ? page : tabUrl, Date.now()), settings);
    },

    async expand(url) {
      await assertHostAccess();
      const { blocked } = await readSettings();
      // No address guard: only known shorteners are requested, and one looks private only through a proxy or VPN.
      return withTransport((transport) => expand(String(url), { transport, parser: plainParser }, blocked));
    },

    async injectIntoFrames() {
      if (tab?.id !== undefined) await injectIntoFrames(tab.id, tabUrl);
    },
  };
}
