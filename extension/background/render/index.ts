import type { Renderer, Rendering, RenderRequest } from '../../../crawler-core/model/index.ts';
import { Semaphore } from '../../../crawler-core/page/index.ts';
import { withTab } from './tabs.ts';
import { visit } from './visit.ts';

export { closeStrayTabs, FIRST_RENDER_RULE_ID, isRenderTab } from './tabs.ts';

const MAX_CONCURRENT_TABS = 4;

/** Renders in inactive tabs of the user's own browser. */
export class TabRenderer implements Renderer {
  readonly #turns = new Semaphore();
  readonly #renders = new Map<AbortController, Promise<unknown>>();
  #isClosed = false;

  async render(request: RenderRequest, signal: AbortSignal): Promise<Rendering> {
    signal.throwIfAborted();
    if (this.#isClosed || request.forbids(request.url)) return { kind: 'failed' };
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    signal.addEventListener('abort', abort);
    const rendering = this.#turns
      .take(MAX_CONCURRENT_TABS, stop.signal, () => withTab(request, (tab) => visit(tab, request, stop.signal)))
      // The user may close the tab, or the last window.
      .catch((): Rendering => ({ kind: 'failed' }));
    this.#renders.set(stop, rendering);
    const result = await rendering;
    this.#renders.delete(stop);
    signal.removeEventListener('abort', abort);
    signal.throwIfAborted();
    return result;
  }

  /** Renders that are under way fail. Their tabs are closed by the time this resolves. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const stop of this.#renders.keys()) stop.abort();
    await Promise.all(this.#renders.values());
  }
}
