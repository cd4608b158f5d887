import type { Browser, CDPSession, Page } from 'playwright';
import type { RenderRequest } from '../../../crawler-core/model/index.ts';
import { screenFor } from './identity.ts';

const TAB_OPTIONS = { acceptDownloads: false, serviceWorkers: 'block' } as const;

/** Makes a tab forget its page, which must have had no other origin than this. Rejects if it could not. */
export async function resetTab(page: Page, session: CDPSession, contextId: number, origin: string): Promise<void> {
  // First, so that the page cannot store anything as it goes.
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

  /** Lends `work` a blank tab. It is closed afterwards, unless `work` says that it was wiped. */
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
