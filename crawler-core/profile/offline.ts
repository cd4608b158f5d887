import type { Visit } from '../model/tables.ts';
import { isOnInternet } from '../urls/site.ts';
import { hostOf, originOf } from '../urls/web-url.ts';

/** No site links to this many dead hosts and to no live one, so the network itself must be down. */
const MIN_UNREACHED_HOSTS = 10;

export const isUnreached = (visit: Visit): boolean =>
  visit.outcome === 'failed' && ['dns', 'network', 'timeout'].includes(visit.cause) && isOnInternet(hostOf(visit.url));

/**
 * Tells whether a crawl ran without a network. A local site can still be crawled then, and its outside links are not
 * broken.
 */
export class OfflineTest {
  readonly #unreached = new Set<string>();
  #lastOrigin = '';
  #hasReached = false;
  /** The platform itself said that there is no network. */
  #wasTold = false;

  consider(visit: Visit): void {
    if (
      this.#hasReached ||
      visit.outcome === 'skipped' ||
      visit.outcome === 'malformed' ||
      originOf(visit.url) === this.#lastOrigin
    )
      return;
    this.#lastOrigin = originOf(visit.url);
    if (visit.outcome === 'failed' && visit.cause === 'offline') this.#wasTold = true;
    if (isUnreached(visit)) this.#unreached.add(hostOf(visit.url));
    else this.#hasReached = visit.outcome === 'answered' && isOnInternet(hostOf(visit.url));
  }

  get wasOffline(): boolean {
    return !this.#hasReached && (this.#wasTold || this.#unreached.size >= MIN_UNREACHED_HOSTS);
  }
}
