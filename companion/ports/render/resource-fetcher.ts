import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Answer,
  type Head,
  type HttpRequest,
  type RenderRequest,
  signedIn,
  type Transport,
} from '../../../crawler-core/model/index.ts';
import { Semaphore } from '../../../crawler-core/page/index.ts';

const MAX_BODY_BYTES = 10 * 1024 * 1024;
const MAX_CACHE_BYTES = 48 * 1024 * 1024;

interface ResourceRequest extends Pick<HttpRequest, 'url' | 'method' | 'headers' | 'timeoutMs'> {
  /** A script, a style sheet, an image or a font, which the next page is likely to need too. */
  isAsset: boolean;
}

const isReusable = ({ status, headers, setCookies }: Answer): boolean =>
  status === 200 &&
  setCookies.length === 0 &&
  !/no-store|private/i.test(headers['cache-control'] ?? '') &&
  !/cookie|referer|\*/i.test(headers.vary ?? '');

const bodyLimit = ({ headers }: Head): number =>
  /^(audio|video)\/|event-stream/.test(headers['content-type'] ?? '') ? 0 : MAX_BODY_BYTES;

/** Fetches the resources of all renders within each host's limits, and caches shared assets. */
export class ResourceFetcher {
  readonly #transport: Transport;
  readonly #hosts = new Map<string, { turns: Semaphore; nextAt: number }>();
  /** The least recently used comes first. */
  readonly #assets = new Map<string, Answer>();
  #assetBytes = 0;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Returns undefined if no complete answer came. Rejects when `signal` aborts. */
  async get(wanted: ResourceRequest, visit: RenderRequest, signal: AbortSignal): Promise<Answer | undefined> {
    const { isAsset, ...resource } = wanted;
    // A cloaking site may serve each audience its own script.
    const key = JSON.stringify([
      visit.userAgent,
      visit.referrer,
      resource.method,
      resource.headers.origin,
      resource.url,
    ]);
    const { host, hostname } = new URL(resource.url);
    const { connections, pauseMs } = visit.limitsOf(host);
    const slot = this.#hosts.get(host) ?? { turns: new Semaphore(), nextAt: 0 };
    this.#hosts.set(host, slot);
    const cached = (): Answer | undefined => (isAsset ? this.#getCached(key) : undefined);

    const send = async (): Promise<Answer | undefined> => {
      while (performance.now() < slot.nextAt) await sleep(slot.nextAt - performance.now(), undefined, { signal });
      slot.nextAt = performance.now() + pauseMs;
      const login = signedIn(resource.url, resource.headers, visit.signIn);
      const reach = visit.reachOf(hostname);
      const reply = await this.#transport.send({ ...resource, ...login, reach, connections, bodyLimit }, signal);
      if (reply.kind !== 'answer' || reply.cut) return undefined;
      if (isAsset && isReusable(reply)) this.#addToCache(key, reply);
      return reply;
    };
    return cached() ?? slot.turns.take(Math.max(1, connections), signal, async () => cached() ?? send());
  }

  #getCached(key: string): Answer | undefined {
    const answer = this.#assets.get(key);
    if (answer && this.#assets.delete(key)) this.#assets.set(key, answer);
    return answer;
  }

  #addToCache(key: string, answer: Answer): void {
    if (this.#assets.has(key)) return;
    this.#assets.set(key, answer);
    this.#assetBytes += answer.body.length;
    for (const [oldest, { body }] of this.#assets) {
      if (this.#assetBytes <= MAX_CACHE_BYTES) break;
      this.#assets.delete(oldest);
      this.#assetBytes -= body.length;
    }
  }
}
