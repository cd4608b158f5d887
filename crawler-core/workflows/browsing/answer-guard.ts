/**
 * The guard against private addresses, for a platform that learns where a name leads only from its answer.
 *
 * - The first request to a host is for its robots.txt. If that comes from beyond reach, it is dropped, and is the last.
 * - A start URL's host may be where it first answers from. If every one is private, so may other names be.
 * - Addresses that are written out stay as closed as the crawl has them, since a private start may only be a proxy.
 */
import { VISITOR_HEADERS } from '../../model/identity.ts';
import type { HttpRequest, Reply, Transport } from '../../model/ports.ts';
import { type AddressSpace, isWithin, spaceOf } from '../../urls/scope/address-space.ts';

/** Where each host name last answered from. The transport enters it before it gives the answer. */
export type SeenSpaces = ReadonlyMap<string, AddressSpace>;

export class AnswerGuard implements Transport {
  readonly #transport: Transport;
  readonly #seen: SeenSpaces;
  readonly #starts: URL[];
  /** Settled once, so that a name cannot later be pointed inward. */
  readonly #startSpaces = new Map<string, AddressSpace>();
  /** By origin. */
  readonly #firstRequests = new Map<string, Promise<Reply>>();

  constructor(transport: Transport, seen: SeenSpaces, startUrls: string[]) {
    this.#transport = transport;
    this.#seen = seen;
    this.#starts = startUrls.map((url) => new URL(url));
  }

  resolve(hostname: string): Promise<string[]> {
    return this.#transport.resolve(hostname);
  }

  async send(request: HttpRequest, signal: AbortSignal): Promise<Reply> {
    const url = new URL(request.url);
    if (spaceOf(url.hostname) !== 'public') return this.#transport.send(request, signal);
    const isRobots = request.url === `${url.origin}/robots.txt`;
    if (!isRobots && !this.#isStart(url)) await this.#locate(url, request, signal);
    if (await this.#isBeyond(url, request, signal)) return { kind: 'guarded' };

    const sending = this.#transport.send(request, signal);
    if (isRobots) this.#firstRequests.set(url.origin, sending);
    const reply = await sending;
    if (this.#isStart(url)) this.#settle(url);
    return (await this.#isBeyond(url, request, signal)) ? { kind: 'guarded' } : reply;
  }

  #isStart({ hostname }: URL): boolean {
    return this.#starts.some((start) => start.hostname === hostname);
  }

  #settle({ hostname }: URL): void {
    const space = this.#seen.get(hostname);
    if (space && !this.#startSpaces.has(hostname)) this.#startSpaces.set(hostname, space);
  }

  /** A sitemap, or where a robots.txt redirects to, is asked for with no robots.txt before it. */
  async #locate({ origin, hostname }: URL, { timeoutMs, reach }: HttpRequest, signal: AbortSignal): Promise<void> {
    if (this.#seen.has(hostname)) return;
    const request = { url: `${origin}/robots.txt`, headers: VISITOR_HEADERS, timeoutMs, reach, bodyLimit: () => 0 };
    const first = this.#firstRequests.get(origin) ?? this.#transport.send({ ...request, method: 'HEAD' }, signal);
    this.#firstRequests.set(origin, first);
    await first;
  }

  async #isBeyond(url: URL, request: HttpRequest, signal: AbortSignal): Promise<boolean> {
    const space = this.#seen.get(url.hostname);
    if (!space || isWithin(space, request.reach)) return false;
    if (this.#isStart(url)) return !isWithin(space, this.#startSpaces.get(url.hostname) ?? space);
    if (space !== 'private' || this.#starts.length === 0) return true;
    // A check of a page's links need not have asked the page's own host yet.
    for (const start of this.#starts) {
      await this.#locate(start, request, signal);
      this.#settle(start);
      if ((this.#startSpaces.get(start.hostname) ?? spaceOf(start.hostname)) === 'public') return true;
    }
    return false;
  }
}
