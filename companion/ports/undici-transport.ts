import type { LookupAddress } from 'node:dns';
import { setMaxListeners } from 'node:events';
import { isIP, type LookupFunction } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { Agent, type buildConnector, Pool } from 'undici';
import {
  type Answer,
  type HttpRequest,
  orAbort,
  type Reply,
  type Transport,
  withDeadline,
} from '../../crawler-core/model/index.ts';
import { type AddressSpace, isWithin, spaceOf } from '../../crawler-core/urls/index.ts';
import { DIRECT, type Route } from '../route.ts';
import { siteConnector } from './certificates.ts';
import { ACCEPT_ENCODING } from './decompress.ts';
import { cachedDns } from './dns.ts';
import { causeOf, codedError, failureOf, GUARDED, needsFallbackClient } from './failures.ts';
import { sendByFallback } from './fallback.ts';
import { HttpProxy, type OutgoingRequest, type Sender } from './proxy.ts';
import { isLoopback, type ProxyRule } from './proxy-variables.ts';
import { MAX_HEADER_BYTES, receive } from './receive.ts';

/** Upgrade Required, and HTTP Version Not Supported. */
const WRONG_VERSION = [426, 505];

/** Longer than any resolver takes to give up. */
const LOOKUP_MS = 120_000;

const awaitLookup = (lookup: Promise<string[]>, signal: AbortSignal): Promise<string[]> =>
  withDeadline(LOOKUP_MS, signal, (stop) => orAbort(lookup, stop));

export class UndiciTransport implements Transport {
  readonly resolve: Transport['resolve'];
  /** Each address space has its own agent, so that a request never reuses a connection that it may not open. */
  readonly #agents = new Map<AddressSpace, Agent>();
  /** The HTTP client that works for each origin, as learned from its first response. */
  readonly #clients = new Map<string, 'undici' | 'fallback'>();
  /** The limit for each origin. Without one, undici opens a spare connection while an aborted one is closing. */
  readonly #connections = new Map<string, number | undefined>();
  readonly #pins: Route['pins'];
  /** Unlike `resolve`, it rejects when the machine is offline. */
  readonly #addressesOf: Transport['resolve'];
  /** The proxy that the user gave in order to see the site from a second IP address. */
  readonly #proxy: HttpProxy | undefined;
  readonly #proxyRule: ProxyRule | undefined;
  readonly #environmentProxies = new Map<URL, HttpProxy>();
  /** Names that only the network's proxy can resolve. Looking them up again would hold up every request. */
  readonly #unresolved = new Set<string>();

  constructor(resolve = cachedDns(), { pins, proxy } = DIRECT, proxyRule?: ProxyRule) {
    this.#pins = pins;
    this.#proxy = proxy && new HttpProxy(proxy, MAX_HEADER_BYTES);
    this.#proxyRule = proxyRule;
    this.#addressesOf = async (hostname) => {
      const pinned = pins.get(hostname);
      return pinned ? [pinned] : resolve(hostname);
    };
    this.resolve = (hostname) => this.#addressesOf(hostname).catch(() => []);
  }

  get proxyFailure(): Error | undefined {
    return this.#proxy?.failure;
  }

  async send(request: HttpRequest, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted();
    setMaxListeners(0, signal);
    const url = new URL(request.url);
    const { origin, href, hostname } = url;
    const options = {
      origin,
      // Not pathname and search, which would lose a bare `?`.
      path: href.slice(origin.length),
      method: request.method,
      headers: Object.assign({}, request.headers, { 'accept-encoding': ACCEPT_ENCODING }),
      // Otherwise undici closes the connection after every HEAD.
      reset: false,
    };
    const reply = await this.#dispatch(url, options, request, signal)
      .catch(async (error) => {
        // A timeout may really be an unreachable DNS resolver. The lookup then throws that error instead.
        if (causeOf(error) === 'timeout') await awaitLookup(this.#addressesOf(hostname), signal);
        throw error;
      })
      .catch((error) => failureOf(error, hostname));
    signal.throwIfAborted();
    // Wait one event-loop turn for undici to free the connection, or the next request would open another.
    return setImmediate(reply);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#agents.values()].map((agent) => agent.destroy()));
    await Promise.all([this.#proxy, ...this.#environmentProxies.values()].map((proxy) => proxy?.close()));
  }

  async #dispatch(url: URL, outgoing: OutgoingRequest, request: HttpRequest, signal: AbortSignal): Promise<Answer> {
    const { hostname, protocol } = url;
    const proxy = request.viaProxy ? this.#proxy : this.#environmentProxyFor(url);
    if (!proxy && request.viaProxy) throw new Error('No proxy was given.');
    if (!proxy) return this.#sendDirectly(outgoing, request, signal);

    const addresses = this.#unresolved.has(hostname) ? [] : await awaitLookup(this.resolve(hostname), signal);
    if (!request.viaProxy && addresses.length === 0) this.#unresolved.add(hostname);
    if (!request.viaProxy && addresses.some(isLoopback)) return this.#sendDirectly(outgoing, request, signal);
    // The proxy may connect to any of the host's addresses, so all of them must be allowed.
    if (this.#allowed(hostname, addresses, request.reach).length < addresses.length) throw codedError(GUARDED);

    const sendBy: Sender = (dispatcher, options) => receive(dispatcher, options, request, signal);
    const isPinned = this.#pins.has(hostname);
    if (protocol === 'http:' && !isPinned) return proxy.forward(outgoing, sendBy);
    // A company's proxy often allows only host names, so the IP address is used only for --resolve and --proxy.
    const address = isPinned || request.viaProxy ? addresses[0] : undefined;
    return proxy.tunnel(outgoing, address ?? hostname, sendBy);
  }

  #environmentProxyFor(url: URL): HttpProxy | undefined {
    const address = this.#proxyRule?.(url);
    if (!address) return undefined;
    const proxy = this.#environmentProxies.get(address) ?? new HttpProxy(address, MAX_HEADER_BYTES);
    this.#environmentProxies.set(address, proxy);
    return proxy;
  }

  async #sendDirectly(outgoing: OutgoingRequest, request: HttpRequest, signal: AbortSignal): Promise<Answer> {
    const { origin } = outgoing;
    const client = this.#clients.get(origin);
    const startedAt = performance.now();
    if (client !== 'fallback') {
      this.#connections.set(origin, request.connections);
      const mayWantHttp2 = !client && origin.startsWith('https:');
      try {
        const answer = await receive(this.#agent(request), outgoing, request, signal);
        if (!client) this.#clients.set(origin, 'undici');
        if (!mayWantHttp2 || !WRONG_VERSION.includes(answer.status)) return answer;
      } catch (error) {
        // Some servers that speak only HTTP/2 reset the connection, so the fallback client is tried then too.
        const hangsUp = mayWantHttp2 && causeOf(error as Error) === 'reset';
        if (!hangsUp && !needsFallbackClient(error as Error)) throw error;
      }
      this.#clients.set(origin, 'fallback');
    }
    const timeoutMs = request.timeoutMs - (performance.now() - startedAt);
    return sendByFallback(this.#connecting(request), outgoing, { ...request, timeoutMs }, signal);
  }

  /** An address that the user pinned is allowed even if it is private. */
  #allowed(hostname: string, addresses: string[], reach: AddressSpace): string[] {
    return this.#pins.has(hostname) ? addresses : addresses.filter((address) => isWithin(spaceOf(address), reach));
  }

  #agent(request: HttpRequest): Agent {
    const agent =
      this.#agents.get(request.reach) ??
      new Agent({
        factory: (origin, options) =>
          new Pool(origin, { ...options, connections: this.#connections.get(String(origin)) }),
        connect: siteConnector(this.#connecting(request)),
        maxHeaderSize: MAX_HEADER_BYTES,
        headersTimeout: 0,
        bodyTimeout: 0,
      });
    this.#agents.set(request.reach, agent);
    return agent;
  }

  #connecting({ reach, timeoutMs }: HttpRequest): buildConnector.BuildOptions {
    return {
      lookup: this.#lookup(reach),
      timeout: timeoutMs,
      autoSelectFamily: true,
      // Node's default of 250 ms would give up on a distant host's only working address.
      autoSelectFamilyAttemptTimeout: 2000,
    };
  }

  /** Private addresses are filtered in the lookup, so the addresses that were checked are the ones connected to. */
  #lookup(reach: AddressSpace): LookupFunction {
    const find = async (hostname: string): Promise<LookupAddress[]> => {
      const addresses = await this.#addressesOf(hostname);
      const allowed = this.#allowed(hostname, addresses, reach);
      if (allowed.length === 0) throw codedError(addresses.length > 0 ? GUARDED : 'ENOTFOUND');
      return allowed.map((address) => ({ address, family: isIP(address) }));
    };
    return (hostname, _options, answer) =>
      find(hostname).then(
        (found) => answer(null, found),
        (error) => answer(error, []),
      );
  }
}
