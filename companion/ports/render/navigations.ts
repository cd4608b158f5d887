import type { CDPSession } from 'playwright';
import type { Hop } from '../../../crawler-core/model/index.ts';
import { MAX_HOPS } from '../../../crawler-core/page/index.ts';

const VIA: Record<string, Hop['via']> = { metaTagRefresh: 'meta', httpHeaderRefresh: 'refresh' };

/** The addresses that the main frame goes through. A navigation counts once it shows a page or leaves the site. */
export class FrameNavigations {
  readonly frameId: string;
  readonly hops: Hop[] = [];
  script: string | undefined;
  /** `lost`: the browser shows an error page of its own, or the page is in a loop. */
  ending: 'left' | 'lost' | undefined;
  readonly #onEnd: () => void;
  /** The navigation that is under way. */
  #pending: Hop[] = [];
  #via: Hop['via'];
  #initiator: string | undefined;
  #documents = 0;

  constructor(session: CDPSession, frameId: string, onEnd: () => void) {
    this.frameId = frameId;
    this.#onEnd = onEnd;
    session.on('Page.frameRequestedNavigation', (event) => {
      if (event.frameId === frameId && event.disposition === 'currentTab') this.#via = VIA[event.reason] ?? 'script';
    });
    session.on('Network.requestWillBeSent', (event) => {
      if (event.type !== 'Document' || event.frameId !== frameId || event.redirectResponse) return;
      this.#initiator = event.initiator.stack?.callFrames.find(({ url }) => url)?.url;
    });
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== frameId) return;
      if (frame.unreachableUrl || ++this.#documents > MAX_HOPS) this.#end('lost');
      else this.#arrive();
    });
    session.on('Page.navigatedWithinDocument', ({ frameId: id, url }) => {
      const last = this.hops.at(-1);
      if (id !== frameId || !last || last.url === url || this.ending) return;
      // Some pages rewrite their address without end.
      if (this.hops.length > MAX_HOPS) last.url = url;
      else this.#extend([{ url, status: last.status }], 'script');
    });
  }

  /** The main frame asks for `url`. */
  head(url: string): void {
    const last = this.#pending.at(-1);
    if (last?.status && [301, 302, 303, 307, 308].includes(last.status)) last.via = 'http';
    else this.#pending = [];
    this.#pending.push({ url, status: null });
  }

  answered(status: number): void {
    const last = this.#pending.at(-1);
    if (last) last.status = status;
  }

  /** The address last asked for is on another site. */
  leave(): void {
    this.#arrive();
    this.#end('left');
  }

  #arrive(): void {
    if (this.ending || this.#pending.length === 0) return;
    const via = this.#via ?? 'script';
    if (this.hops.length > 0 && via === 'script') this.script = this.#initiator ?? this.script;
    this.#extend(this.#pending, via);
    this.#pending = [];
    this.#via = undefined;
  }

  #extend(hops: Hop[], via: Hop['via']): void {
    const last = this.hops.at(-1);
    if (last) last.via = via;
    this.hops.push(...hops);
  }

  #end(ending: 'left' | 'lost'): void {
    this.ending ??= ending;
    this.#onEnd();
  }
}
