import { setMaxListeners } from 'node:events';
import {
  orAbort,
  type Renderer,
  type Rendering,
  type RenderRequest,
  type Transport,
  withDeadline,
} from '../../../crawler-core/model/index.ts';
import { Semaphore } from '../../../crawler-core/page/index.ts';
import { launchBrowser } from './browser.ts';
import { ResourceFetcher } from './resource-fetcher.ts';
import { TabPool } from './tab-pool.ts';
import { visit } from './visit.ts';

export const MAX_CONCURRENT_PAGES = 4;
/** A browser that exceeds the page's timeout by this much is stuck, and is replaced. */
const STUCK_MS = 60_000;
const LAUNCH_TIMEOUT_MS = 300_000;
/** A page whose browser crashed is tried once more. */
const MAX_TRIES = 2;

/** Renders in an installed Chromium, Chrome or Edge, which has no network but `transport`. */
export class PlaywrightRenderer implements Renderer {
  readonly #fetcher: ResourceFetcher;
  readonly #turns = new Semaphore();
  #tabs: Promise<TabPool | undefined> | undefined;
  /** Why the browser failed to start. */
  #reason: string | undefined;
  #isClosed = false;

  constructor(transport: Transport) {
    this.#fetcher = new ResourceFetcher(transport);
  }

  render(request: RenderRequest, signal: AbortSignal): Promise<Rendering> {
    setMaxListeners(0, signal);
    return this.#turns.take(MAX_CONCURRENT_PAGES, signal, async () => {
      for (let tries = 0; tries < MAX_TRIES && !this.#isClosed; tries++) {
        const launched = this.#launch();
        const tabs = await withDeadline(LAUNCH_TIMEOUT_MS, signal, (stop) => orAbort(launched, stop).catch(() => {}));
        if (!tabs) return { kind: 'unavailable', reason: this.#reason };
        const visited = await withDeadline(request.timeoutMs + STUCK_MS, signal, (stop) => {
          const visiting = tabs.lend(request, (tab) => orAbort(visit(tab, request, this.#fetcher, stop), stop));
          return orAbort(visiting, stop).catch(() => undefined);
        });
        if (visited && (visited.rendering.kind === 'rendered' || tabs.browser.isConnected())) return visited.rendering;
        if (this.#tabs === launched) this.#tabs = undefined;
        await tabs.browser.close().catch(() => {});
      }
      return { kind: 'failed' };
    });
  }

  prepare(): void {
    void this.#launch();
  }

  #launch(): Promise<TabPool | undefined> {
    this.#tabs ??= launchBrowser().then(
      ({ browser, reason }) => {
        this.#reason = reason;
        return browser && new TabPool(browser);
      },
      () => undefined,
    );
    return this.#tabs;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#tabs)?.browser.close().catch(() => {});
  }
}
