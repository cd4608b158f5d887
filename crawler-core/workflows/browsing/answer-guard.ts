/**
 * Guards against private addresses in a browser, which reveals the IP address of a host only with its response.
 *
 * - The first request to a host is for its robots.txt. If the response comes from an address space that the request
 *   may not reach, the response is dropped and the host gets no more requests.
 * - A start URL's host is allowed the address space of its first response. If all start hosts are private, other names
 *   may be private too.
 * - That never opens literal IP addresses, since a start host may look private only because of a proxy.
 */
import { VISITOR_HEADERS } from '../../model/identity.ts';
import type { HttpRequest, Reply, Transport } from '../../model/ports.ts';
import { type AddressSpace, isWithin, spaceOf } from '../../urls/scope/address-space.ts';

/** The address space from which each host last answered. The transport updates it before it returns a response. */
type SeenSpaces = ReadonlyMap<string, AddressSpace>;

export class AnswerGuard implements Transport {
  readonly #transport: Transport;
  readonly #seen: SeenSpaces;
  readonly #starts: URL[];
  /** Each entry is set once, so that DNS rebinding cannot later point the name at a private address. */
  readonly #startSpaces = new Map<string, AddressSpace>();
  /** The first request to each origin. */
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
    if (await this.#isOutOfReach(url, request, signal)) return { kind: 'guarded' };

    const sending = this.#transport.send(request, signal);
    if (isRobots) this.#firstRequests.set(url.origin, sending);
    const reply = await sending;
    if (this.#isStart(url)) this.#pinStartSpace(url);
    return (await this.#isOutOfReach(url, request, signal)) ? { kind: 'guarded' } : reply;
  }

  #isStart({ hostname }: URL): boolean {
    return this.#starts.some((start) => start.hostname === hostname);
  }

  #pinStartSpace({ hostname }: URL): void {
    const space = this.#seen.get(hostname);
    if (space && !this.#startSpaces.has(hostname)) this.#startSpaces.set(hostname, space);
  }

  /** Learns a host's address space if no robots.txt has been requested yet, as for a sitemap or a redirect's target. */
  async #locate({ origin, hostname }: URL, { timeoutMs, reach }: HttpRequest, signal: AbortSignal): Promise<void> {
    if (this.#seen.has(hostname)) return;
    const request = { url: `${origin}/robots.txt`, headers: VISITOR_HEADERS, timeoutMs, reach, bodyLimit: () => 0 };
    const first = this.#firstRequests.get(origin) ?? this.#transport.send({ ...request, method: 'HEAD' }, signal);
    this.#firstRequests.set(origin, first);
    await first;
  }

  async #isOutOfReach(url: URL, request: HttpRequest, signal: AbortSignal): Promise<boolean> {
    const space = this.#seen.get(url.hostname);
    if (!space || isWithin(space, request.reach)) return false;
    if (this.#isStart(url)) return !isWithin(space, this.#startSpaces.get(url.hostname) ?? space);
    if (space !== 'private' || this.#starts.length === 0) return true;
    // Another private host is allowed only if every start host is private, so find out where each of those is.
    for (const start of this.#starts) {
      await this.#locate(start, request, signal);
      this.#pinStartSpace(start);
      if ((this.#startSpaces.get(start.hostname) ?? spaceOf(start.hostname)) === 'public') return true;
    }
    return false;
  }
}
