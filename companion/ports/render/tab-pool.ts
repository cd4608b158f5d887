import type { Browser, CDPSession, Page } from 'playwright';
import type { RenderRequest } from '../../../crawler-core/model/index.ts';
import { screenFor } from './identity.ts';

const TAB_OPTIONS = { acceptDownloads: false, serviceWorkers: 'block' } as const;

/** Clears a tab's state for reuse. The tab must have shown no origin but this one. Rejects on failure. */
export async function resetTab(page: Page, session: CDPSession, contextId: number, origin: string): Promise<void> {
  // Scripts are stopped first, so that the page cannot store anything as it unloads.
  await session.send('Emulation.setScriptExecutionDisabled', { value: true });
  const expression = 'sessionStorage.clear()';
  const { exceptionDetails } = await session.send('Runtime.evaluate', { expression, contextId });
  if (exceptionDetails) throw new Error(exceptionDetails.text);
  await page.goto('about:blank');
  await Promise.all([
    session.send('Runtime.evaluate', { expression: `name = ''` }),
    page.context().clearCookies(),
    session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
    session.send('Page.resetNavigationHistory'),
  ]);
  await session.detach();
}

/** One browser's tabs, each in a context of its own. A new one costs as much as several renders, so they are used again. */
export class TabPool {
  readonly browser: Browser;
  readonly #idle: Record<'phone' | 'desktop', Page[]> = { phone: [], desktop: [] };

  constructor(browser: Browser) {
    this.browser = browser;
  }

  /** Lends `work` a blank tab. The tab is closed afterwards, unless `work` has reset it. */
  async lend<Result extends { isReset: boolean }>(
    request: RenderRequest,
    work: (page: Page) => Promise<Result>,
  ): Promise<Result> {
    const idle = this.#idle[request.phone ? 'phone' : 'desktop'];
    const page = idle.pop() ?? (await this.browser.newPage({ ...screenFor(request), ...TAB_OPTIONS }));
    let result: Result | undefined;
    try {
      result = await work(page);
      return result;
    } finally {
      if (result?.isReset) idle.push(page);
      else await page.close().catch(() => {});
    }
  }
}
