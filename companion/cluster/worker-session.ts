import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job, Queue, Worker } from 'bullmq';
import { localFetcher } from '../../crawler-core/crawl/index.ts';
import {
  type FetchResponse,
  type HostLimits,
  type HttpRequest,
  type Parser,
  type Rendering,
  type Reply,
  systemClock,
  type Transport,
} from '../../crawler-core/model/index.ts';
import type { Semaphore } from '../../crawler-core/page/index.ts';
import { hostOf, ownerOf } from '../../crawler-core/urls/index.ts';
import { cachedDns } from '../ports/dns.ts';
import type { ProxyRule } from '../ports/proxy-variables.ts';
import { MAX_CONCURRENT_PAGES, PlaywrightRenderer } from '../ports/render/index.ts';
import { UndiciTransport } from '../ports/undici-transport.ts';
import { HostLeases } from './host-leases.ts';
import {
  type CrawlRun,
  type JobPayloads,
  type JobResult,
  partitionIn,
  queueOf,
  RESULTS,
  serves,
  type WorkerInfo,
} from './protocol.ts';
import { consume, openQueue } from './queues.ts';
import type { RateMeter } from './rate-meter.ts';
import type { Server } from './redis.ts';
import { RuleReader } from './render-rules.ts';

/** What all the sessions of one worker share. */
export interface WorkerContext {
  server: Server;
  self: WorkerInfo;
  others: WorkerInfo[];
  parser: Parser;
  connections: Semaphore;
  meter: RateMeter;
  proxyRule: ProxyRule;
  /** The result of the render for which this worker's browser failed to start. */
  noBrowser?: Rendering;
}

/** The outcome of a job that must wait. It goes back to its queue, so that it holds none of the worker's slots. */
class RetryLater {
  readonly waitMs: number;

  constructor(waitMs: number) {
    this.waitMs = waitMs;
  }
}

const REQUEUE_DELAY_MS = 250;
/** More than one, since a job also spends time being parsed and reported. */
const FETCHES_PER_CONNECTION = 1.5;

/** Fetches and renders one run's jobs on one worker. */
export class WorkerSession {
  readonly #context: WorkerContext;
  readonly #run: CrawlRun;
  readonly #leases: HostLeases;
  readonly #rules: RuleReader;
  readonly #network: UndiciTransport;
  readonly #renderer: PlaywrightRenderer;
  readonly #results: Queue;
  readonly #consumers: Worker[];
  readonly #closed = new AbortController();

  constructor(context: WorkerContext, run: CrawlRun) {
    const { server, self } = context;
    this.#context = context;
    this.#run = run;
    setMaxListeners(0, this.#closed.signal);
    this.#leases = new HostLeases(server.redis, run.crawl);
    this.#rules = new RuleReader(server.redis, run);
    const route = { pins: new Map(run.resolve), proxy: run.proxy ? new URL(run.proxy) : undefined };
    this.#network = new UndiciTransport(cachedDns(), route, context.proxyRule);
    const send: Transport['send'] = (request, signal) => this.#sendForPage(request, signal);
    this.#renderer = new PlaywrightRenderer({ send, resolve: this.#network.resolve });
    this.#results = openQueue(server, run, RESULTS);
    const partition = partitionIn(run, self);
    const maxFetches = Math.ceil(FETCHES_PER_CONNECTION * self.connections);
    this.#consumers = [
      consume<JobPayloads['fetch']>(server, run, queueOf('fetch', partition), maxFetches, (job) =>
        this.#answer(job, () => this.#fetch(job.data)),
      ),
      consume<JobPayloads['render']>(server, run, queueOf('render', partition), MAX_CONCURRENT_PAGES, (job) =>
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
    this.#closed.abort();
    await Promise.all([...closing, this.#results.close(), this.#renderer.close(), this.#network.close()]);
  }

  async #answer(job: Job, work: () => Promise<unknown>): Promise<void> {
    // Redis can lose a job's data and still hand out its id. Once this job is dropped, the submitter sends it again.
    if (!job.data?.request) return;
    const result: JobResult = await work().then(
      (value) => ({ value }),
      (error) => ({ error: String(error) }),
    );
    if (this.#closed.signal.aborted) return;
    if ('value' in result && result.value instanceof RetryLater) {
      await job.moveToDelayed(Date.now() + result.value.waitMs, job.token);
      throw new this.#context.server.bull.DelayedError();
    }
    await this.#results.add('', result, { jobId: job.id });
  }

  /** Holds one of the worker's connections and one of the host's until `work` calls `done`, or ends. */
  #withConnection<Value>(
    { url, timeoutMs }: Pick<HttpRequest, 'url' | 'timeoutMs'>,
    limits: HostLimits,
    signal: AbortSignal,
    work: (done: (reply: FetchResponse['reply']) => void) => Promise<Value>,
  ): Promise<Value | RetryLater> {
    const { connections, self, meter } = this.#context;
    return new Promise((resolve, reject) => {
      const hold = async (): Promise<void> => {
        const lease = await this.#leases.take(hostOf(url), limits, timeoutMs);
        if ('waitMs' in lease) return resolve(new RetryLater(lease.waitMs));
        self.busy++;
        const reply = await new Promise<FetchResponse['reply'] | undefined>((done) => {
          work(done)
            .finally(() => done(undefined))
            .then(resolve, reject);
        });
        lease.release(reply);
        self.busy--;
        meter.total++;
      };
      connections.take(self.connections, signal, hold).catch(reject);
    });
  }

  /** Closes the connection if another worker may use the host, since idle connections would exceed the host's limit. */
  #send(request: HttpRequest, signal: AbortSignal): Promise<Reply> {
    const { partitioning } = this.#run;
    const isOwn = partitioning && ownerOf(request.url, partitioning) === this.#context.self.partition?.index;
    const headers = isOwn && this.#peers().length === 0 ? request.headers : { ...request.headers, connection: 'close' };
    return this.#network.send({ ...request, headers }, signal);
  }

  #fetch(fetchRequest: JobPayloads['fetch']): Promise<FetchResponse | RetryLater> {
    const { signal } = this.#closed;
    const transport: Transport = { send: (request) => this.#send(request, signal), resolve: this.#network.resolve };
    const fetcher = localFetcher({ transport, parser: this.#context.parser, clock: systemClock });
    return this.#withConnection(fetchRequest.request, fetchRequest.limits, signal, (done) =>
      fetcher(fetchRequest, signal, done),
    );
  }

  async #render({ request, rules: count }: JobPayloads['render']): Promise<Rendering | RetryLater> {
    const { self } = this.#context;
    if (!self.lacksBrowser) {
      const rules = await this.#rules.readUpTo(count);
      if (!rules) return new RetryLater(REQUEUE_DELAY_MS);
      const rendering = await this.#renderer.render({ ...request, ...rules }, this.#closed.signal);
      if (rendering.kind !== 'unavailable') return rendering;
      self.lacksBrowser = true;
      this.#context.noBrowser = rendering;
    }
    if (this.#peers().some(({ lacksBrowser }) => !lacksBrowser)) return new RetryLater(REQUEUE_DELAY_MS);
    return this.#context.noBrowser ?? { kind: 'unavailable' };
  }

  async #sendForPage(request: HttpRequest, signal: AbortSignal): Promise<Reply> {
    const limits = this.#rules.rules?.limitsOf(hostOf(request.url));
    if (!limits) throw new Error('A page was rendered before its rules were read.');
    for (;;) {
      const reply = await this.#withConnection(request, limits, signal, async (done) => {
        const answer = await this.#send(request, signal);
        done(answer);
        return answer;
      });
      if (!(reply instanceof RetryLater)) return reply;
      await sleep(reply.waitMs, undefined, { signal });
    }
  }

  /** The other workers on the same queues. */
  #peers(): WorkerInfo[] {
    const { self, others } = this.#context;
    const run = this.#run;
    return others.filter((other) => serves(other, run) && partitionIn(run, other) === partitionIn(run, self));
  }
}
