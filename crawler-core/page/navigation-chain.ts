import type { Hop } from '../model/report.ts';
import { MAX_HOPS } from './render-policy.ts';

/**
 * The URLs that a rendered page goes through. A navigation counts once it shows a page or leaves the site.
 * Each renderer has a subclass that listens to its browser's events.
 */
export abstract class NavigationChain {
  readonly hops: Hop[] = [];
  /** `left`: the page went to another site. `lost`: it is in a loop, or the browser shows an error page. */
  ending: 'left' | 'lost' | undefined;
  /** How many documents have been shown. */
  documents = 0;
  /** The hops of the navigation that is under way. */
  protected pending: Hop[] = [];
  readonly #onEnd: () => void;

  constructor(onEnd: () => void) {
    this.#onEnd = onEnd;
  }

  get isReadable(): boolean {
    return this.hops.length > 0 && !this.ending;
  }

  protected append(hops: Hop[], via: Hop['via']): void {
    const last = this.hops.at(-1);
    if (last) last.via = via;
    this.hops.push(...hops);
  }

  /** Records a change of URL through the history API or the fragment. */
  protected moveWithinDocument(url: string): void {
    const last = this.hops.at(-1);
    if (!last || last.url === url || this.ending) return;
    // Some pages rewrite their URL endlessly, so past the limit the last hop is overwritten.
    if (this.hops.length > MAX_HOPS) last.url = url;
    else this.append([{ url, status: last.status }], 'script');
  }

  protected end(ending: 'left' | 'lost'): void {
    this.ending ??= ending;
    this.#onEnd();
  }
}
