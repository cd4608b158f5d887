import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright';
import { orAbort } from '../../../crawler-core/model/index.ts';
import { MAX_REFRESH_SECONDS } from '../../../crawler-core/page/index.ts';
import { installPageClock } from './page-clock.ts';

const CLOCK_KEY = 'linksift.clock';
export const PAGE_CLOCK_SCRIPT = `if (window === top) (${installPageClock})('${CLOCK_KEY}')`;
const POLL_MS = 10;
/** How long a requested or scheduled navigation may take to start. */
const NAVIGATION_START_MS = 2000;
/** The browser never reports the end of a response whose body the page does not read. */
const UNREAD_BODY_MS = 1000;

/** Waits until a page has stopped loading, making requests and changing. */
export class IdleWatcher {
  readonly #session: CDPSession;
  /** Maps each request or navigation in flight to the time at which waiting for it ends. */
  readonly #busy = new Map<string, number>();
  #changes = 0;

  constructor(session: CDPSession, mainFrameId: string) {
    this.#session = session;
    const begin = (id: string, ms = Number.POSITIVE_INFINITY): void => {
      this.#busy.set(id, performance.now() + ms);
      this.#changes++;
    };
    const end = (id: string): void => {
      if (this.#busy.delete(id)) this.#changes++;
    };
    let address = '';
    // Unlike `Fetch.requestPaused`, which may come late, these events are in order with the page's other replies.
    session.on('Network.requestWillBeSent', ({ requestId, loaderId }) => {
      // A request with no loader is for a web worker's script, and only that worker is told when it ends.
      begin(requestId, loaderId ? undefined : UNREAD_BODY_MS);
    });
    session.on('Network.responseReceived', ({ requestId }) => {
      if (this.#busy.has(requestId)) begin(requestId, UNREAD_BODY_MS);
    });
    session.on('Network.loadingFinished', ({ requestId }) => end(requestId));
    session.on('Network.loadingFailed', ({ requestId }) => end(requestId));
    session.on('Page.frameRequestedNavigation', ({ frameId, disposition }) => {
      // Links to other programs are asked for, but never start to load.
      if (frameId === mainFrameId && disposition === 'currentTab') begin('departure', NAVIGATION_START_MS);
    });
    session.on('Page.frameScheduledNavigation', ({ frameId, delay, url }) => {
      if (frameId !== mainFrameId || delay === 0 || delay > MAX_REFRESH_SECONDS || url === address) return;
      begin('refresh', 1000 * delay + NAVIGATION_START_MS);
    });
    session.on('Page.frameStartedLoading', ({ frameId }) => {
      if (frameId !== mainFrameId) return;
      begin('load');
      end('departure');
    });
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== mainFrameId) return;
      address = frame.url;
      // No event tells that the previous document's requests have ended.
      this.#busy.clear();
      begin('load');
    });
    session.on('Page.frameStoppedLoading', ({ frameId }) => frameId === mainFrameId && end('load'));
  }

  /** Rejects when `signal` aborts. */
  async wait(signal: AbortSignal): Promise<void> {
    for (;;) {
      while (this.#isBusy()) await sleep(POLL_MS, undefined, { signal });
      const before = this.#changes;
      const isIdle = await orAbort(this.#advanceClock(), signal);
      if (isIdle && this.#changes === before) return;
    }
  }

  #isBusy(): boolean {
    return [...this.#busy.values()].some((until) => performance.now() < until);
  }

  #advanceClock(): Promise<boolean> {
    const expression = `window[Symbol.for('${CLOCK_KEY}')]?.()`;
    return this.#session.send('Runtime.evaluate', { expression, awaitPromise: true }).then(
      ({ result }) => result.value !== false,
      // The page went elsewhere meanwhile.
      () => sleep(POLL_MS, false),
    );
  }
}
