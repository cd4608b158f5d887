import type { EventEmitter } from 'node:events';
import type { Browser, CDPSession, Page } from 'playwright';
import type { RenderRequest } from '../../../crawler-core/model/index.ts';
import { screenFor } from './identity.ts';
import { PAGE_CLOCK_SCRIPT } from './idle-watcher.ts';

const TAB_OPTIONS = { acceptDownloads: false, serviceWorkers: 'block' } as const;

/**
 * The address of an emptied page. The next page is then loaded anew, even if it differs only in its fragment.
 * It is never requested, so a page that goes back in history stays where it is, as in a new tab.
 */
export const EMPTIED_PATH = '/.linksift-emptied';

/**
 * Does what leaving for `about:blank` would, with no navigation. Opening a document drops its listeners and frames.
 * Chromium writes cookies in the background, and reading them waits for that, so that none arrives after they are cleared.
 */
const EMPTY_PAGE = `
  for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id);
  for (let id = requestAnimationFrame(() => {}); id > 0; id--) cancelAnimationFrame(id);
  document.cookie;
  document.open();
  document.close();
  sessionStorage.clear();
  name = '';
  history.replaceState(null, '', '${EMPTIED_PATH}')`;

/** A tab in a browser context of its own, so that it shares no cookies or storage. */
export class Tab {
  readonly page: Page;
  readonly session: CDPSession;
  readonly frameId: string;

  private constructor(page: Page, session: CDPSession, frameId: string) {
    this.page = page;
    this.session = session;
    this.frameId = frameId;
  }

  static async open(browser: Browser, request: RenderRequest): Promise<Tab> {
    const page = await browser.newPage({ ...screenFor(request), ...TAB_OPTIONS });
    const session = await page.context().newCDPSession(page);
    const [{ frameTree }] = await Promise.all([
      session.send('Page.getFrameTree'),
      session.send('Page.enable'),
      session.send('Page.addScriptToEvaluateOnNewDocument', { source: PAGE_CLOCK_SCRIPT }),
      session.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0 }),
      session.send('Network.setCacheDisabled', { cacheDisabled: true }),
      session.send('Fetch.enable'),
    ]);
    return new Tab(page, session, frameTree.frame.id);
  }

  /** Clears the tab for reuse. It must have shown no origin but this one. Rejects on failure. */
  async reset(contextId: number, origin: string): Promise<void> {
    const { page, session } = this;
    await session.send('Emulation.setScriptExecutionDisabled', { value: true });
    const { exceptionDetails } = await session.send('Runtime.evaluate', { expression: EMPTY_PAGE, contextId });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    // A worker outlives all but its page.
    if (page.workers().length > 0) await page.goto('about:blank');
    await Promise.all([
      page.context().clearCookies(),
      session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
      session.send('Page.resetNavigationHistory'),
    ]);
    await session.send('Emulation.setScriptExecutionDisabled', { value: false });
    // Playwright's types hide that a session is an event emitter.
    (session as unknown as EventEmitter).removeAllListeners();
  }
}
