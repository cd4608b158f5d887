import type { CDPSession } from 'playwright';
import type { Hop } from '../../../crawler-core/model/index.ts';
import { MAX_HOPS, NavigationChain } from '../../../crawler-core/page/index.ts';

const VIA: Record<string, Hop['via']> = { metaTagRefresh: 'meta', httpHeaderRefresh: 'refresh' };

/** Builds the main frame's navigation chain from DevTools events and from the interceptor's reports. */
export class FrameNavigations extends NavigationChain {
  readonly frameId: string;
  /** The URL of the script that last redirected the page. */
  script: string | undefined;
  #via: Hop['via'];
  #initiator: string | undefined;

  constructor(session: CDPSession, frameId: string, onEnd: () => void) {
    super(onEnd);
    this.frameId = frameId;
    session.on('Page.frameRequestedNavigation', (event) => {
      if (event.frameId === frameId && event.disposition === 'currentTab') this.#via = VIA[event.reason] ?? 'script';
    });
    session.on('Network.requestWillBeSent', (event) => {
      if (event.type !== 'Document' || event.frameId !== frameId || event.redirectResponse) return;
      this.#initiator = event.initiator.stack?.callFrames.find(({ url }) => url)?.url;
    });
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== frameId) return;
      if (frame.unreachableUrl || ++this.documents > MAX_HOPS) this.end('lost');
      else this.#arrive();
    });
    session.on('Page.navigatedWithinDocument', ({ frameId: id, url }) => {
      if (id === frameId) this.moveWithinDocument(url);
    });
  }

  requested(url: string): void {
    const last = this.pending.at(-1);
    if (last?.status && [301, 302, 303, 307, 308].includes(last.status)) last.via = 'http';
    else this.pending = [];
    this.pending.push({ url, status: null });
  }

  answered(status: number): void {
    const last = this.pending.at(-1);
    if (last) last.status = status;
  }

  /** Ends the chain, because the URL last requested is on another site. */
  leave(): void {
    this.#arrive();
    this.end('left');
  }

  #arrive(): void {
    if (this.ending || this.pending.length === 0) return;
    const via = this.#via ?? 'script';
    if (this.hops.length > 0 && via === 'script') this.script = this.#initiator ?? this.script;
    this.append(this.pending, via);
    this.pending = [];
    this.#via = undefined;
  }
}
