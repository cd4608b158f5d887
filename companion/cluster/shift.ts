import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job, Queue, Worker } from 'bullmq';
import { localFetcher } from '../../crawler-core/crawl/index.ts';
import type {
  FetchResponse,
  HostLimits,
  HttpRequest,
  Parser,
  Rendering,
  Reply,
  Transport,
} from '../../crawler-core/model/index.ts';
import { systemClock } from '../../crawler-core/model/index.ts';
import type { Semaphore } from '../../crawler-core/page/index.ts';
import { hostOf, ownerOf } from '../../crawler-core/urls/index.ts';
import { cachedDns } from '../ports/dns.ts';
import type { ProxyRule } from '../ports/proxy-variables.ts';
import { PAGES_AT_ONCE, PlaywrightRenderer } from '../ports/render/index.ts';
import { UndiciTransport } from '../ports/undici-transport.ts';
import { HostLeases } from './host-leases.ts';
import type { Meter } from './meter.ts';
import { type Jobs, type Member, partitionIn, queueOf, RESULTS, type Result, type Run, serves } from './protocol.ts';
import { consume, openQueue } from './queues.ts';
import type { Server } from './redis.ts';
import { RuleReader } from './rule-book.ts';

/** What a worker's shifts share. */
export interface Workshop {
  server: Server;
  self: Member;
  others: Member[];
  parser: Parser;
  connections: Semaphore;
  meter: Meter;
  proxyRule: ProxyRule;
  /** What this worker's browser gave when it did not start. */
  noBrowser?: Rendering;
}

/** A job that cannot be done yet goes back to its queue, and holds nothing of the worker's meanwhile. */
class NotYet {
  readonly waitMs: number;

  constructor(waitMs: number) {
    this.waitMs = waitMs;
  }
}

const PASS_ON_MS = 250;

/** One worker's part in one run. */
export class Shift {
  readonly #shop: Workshop;
  readonly #run: Run;
  readonly #leases: HostLeases;
  readonly #rules: RuleReader;
  readonly #network: UndiciTransport;
  readonly #renderer: PlaywrightRenderer;
  readonly #results: Queue;
  readonly #consumers: Worker[];
  readonly #over = new AbortController();

  constructor(shop: Workshop, run: Run) {
    const { server, self } = shop;
    this.#shop = shop;
    this.#run = run;
    setMaxListeners(0, this.#over.signal);
    this.#leases = new HostLeases(server.redis, run.crawl);
    this.#rules = new RuleReader(server.redis, run);
    const route = { pins: new Map(run.resolve), proxy: run.proxy ? new URL(run.proxy) : undefined };
    this.#network = new UndiciTransport(cachedDns(), route, shop.proxyRule);
    const send: Transport['send'] = (request, signal) => this.#sendForPage(request, signal);
    this.#renderer = new PlaywrightRenderer({ send, resolve: this.#network.resolve });
    this.#results = openQueue(server, run, RESULTS);
    const partition = partitionIn(run, self);
    this.#consumers = [
      // More jobs than connections, as a job also spends time being read and reported.
      consume<Jobs['fetch']>(server, run, queueOf('fetch', partition), Math.ceil(1.5 * self.connections), (job) =>
        this.#answer(job, () => this.#fetch(job.data)),
      ),
      consume<Jobs['render']>(server, run, queueOf('render', partition), PAGES_AT_ONCE, (job) =>
        this.#answer(job, () => this.#render(job.data)),
      ),
    ];
  }

  /** Takes no more jobs, and finishes those that it has. */
  async finish(): Promise<void> {
    await Promise.all(this.#consumers.map((consumer) => consumer.close()));
  }

  async close(): Promise<void> {
    const closing = this.#consumers.map((consumer) => consumer.close(true));
    this.#over.abort();
    await Promise.all([...closing, this.#results.close(), this.#renderer.close(), this.#network.close()]);
  }

  async #answer(job: Job, work: () => Promise<unknown>): Promise<void> {
    const result: Result = await work().then(
      (value) => ({ value }),
      (error) => ({ error: String(error) }),
    );
    if (this.#over.signal.aborted) return;
    if ('value' in result && result.value instanceof NotYet) {
      await job.moveToDelayed(Date.now() + result.value.waitMs, job.token);
      throw new this.#shop.server.bull.DelayedError();
    }
    await this.#results.add('', result, { jobId: job.id });
  }

  /** Holds one of the worker's connections and one of the host's until `work` calls `done`, or ends. */
  #connected<Value>(
    { url, timeoutMs }: Pick<HttpRequest, 'url' | 'timeoutMs'>,
    limits: HostLimits,
    signal: AbortSignal,
    work: (done: (reply: FetchResponse['reply']) => void) => Promise<Value>,
  ): Promise<Value | NotYet> {
    const { connections, self, meter } = this.#shop;
    return new Promise((resolve, reject) => {
      const hold = async (): Promise<void> => {
        const lease = await this.#leases.take(hostOf(url), limits, timeoutMs);
        if ('waitMs' in lease) return resolve(new NotYet(lease.waitMs));
        self.busy++;
        const reply = await new Promise<FetchResponse['reply'] | undefined>((done) => {
          work(done)
            .finally(() => done(undefined))
            .then(resolve, reject);
        });
        lease.giveBack(reply);
        self.busy--;
        meter.total++;
      };
      connections.take(self.connections, signal, hold).catch(reject);
    });
  }

  /** A connection that stayed open here would be one too many once another worker has leased the host. */
  #send(request: HttpRequest, signal: AbortSignal): Promise<Reply> {
    const { partitioning } = this.#run;
    const isOwn = partitioning && ownerOf(request.url, partitioning) === this.#shop.self.partition?.index;
    const headers = isOwn && this.#peers().length === 0 ? request.headers : { ...request.headers, connection: 'close' };
    return this.#network.send({ ...request, headers }, signal);
  }

  #fetch(fetchRequest: Jobs['fetch']): Promise<FetchResponse | NotYet> {
    const { signal } = this.#over;
    const transport: Transport = { send: (request) => this.#send(request, signal), resolve: this.#network.resolve };
    const fetcher = localFetcher({ transport, parser: this.#shop.parser, clock: systemClock });
    return this.#connected(fetchRequest.request, fetchRequest.limits, signal, (done) =>
      fetcher(fetchRequest, signal, done),
    );
  }

  async #render({ request, rules: count }: Jobs['render']): Promise<Rendering | NotYet> {
    const { self } = this.#shop;
    if (!self.lacksBrowser) {
      const rules = await this.#rules.readUpTo(count);
      if (!rules) return new NotYet(PASS_ON_MS);
      const rendering = await this.#renderer.render({ ...request, ...rules }, this.#over.signal);
      if (rendering.kind !== 'unavailable') return rendering;
      self.lacksBrowser = true;
      this.#shop.noBrowser = rendering;
    }
    if (this.#peers().some(({ lacksBrowser }) => !lacksBrowser)) return new NotYet(PASS_ON_MS);
    return this.#shop.noBrowser ?? { kind: 'unavailable' };
  }

  async #sendForPage(request: HttpRequest, signal: AbortSignal): Promise<Reply> {
    const limits = this.#rules.rules?.limitsOf(hostOf(request.url));
    if (!limits) throw new Error('A page was rendered before its rules were read.');
    for (;;) {
      const reply = await this.#connected(request, limits, signal, async (done) => {
        const answer = await this.#send(request, signal);
        done(answer);
        return answer;
      });
      if (!(reply instanceof NotYet)) return reply;
      await sleep(reply.waitMs, undefined, { signal });
    }
  }

  /** The other workers on the same queues. */
  #peers(): Member[] {
    const { self, others } = this.#shop;
    const run = this.#run;
    return others.filter((other) => serves(other, run) && partitionIn(run, other) === partitionIn(run, self));
  }
}
