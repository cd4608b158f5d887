import type { Browser } from 'playwright';
import type { RenderRequest } from '../../../crawler-core/model/index.ts';
import { Tab } from './tab.ts';

/** One browser's tabs. A new one costs as much as several renders, so they are used again. */
export class TabPool {
  readonly browser: Browser;
  readonly #idle: Record<'phone' | 'desktop', Tab[]> = { phone: [], desktop: [] };

  constructor(browser: Browser) {
    this.browser = browser;
  }

  /** Lends `work` a blank tab. The tab is closed afterwards, unless `work` has reset it. */
  async lend<Result extends { isReset: boolean }>(
    request: RenderRequest,
    work: (tab: Tab) => Promise<Result>,
  ): Promise<Result> {
    const idle = this.#idle[request.phone ? 'phone' : 'desktop'];
    const tab = idle.pop() ?? (await Tab.open(this.browser, request));
    let result: Result | undefined;
    try {
      result = await work(tab);
      return result;
    } finally {
      if (result?.isReset) idle.push(tab);
      else await tab.page.close().catch(() => {});
    }
  }
}
