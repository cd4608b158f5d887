import { setMaxListeners } from 'node:events';
import type { Queue, Worker } from 'bullmq';
import { ownerOf } from '../../crawler-core/urls/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { type CrawlRun, type JobKind, type JobPayloads, type JobResult, queueOf, RESULTS } from './protocol.ts';
import { consume, MAX_STALLS, openQueue } from './queues.ts';
import { RateMeter } from './rate-meter.ts';
import type { Server } from './redis.ts';

const RESULT_CONCURRENCY = 32;

interface Call {
  id: string;
  url: string;
  queue: Queue;
  data: unknown;
  /** When the job was last known to be in Redis. */
  seenAt: number;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Sends the submitter's requests to the workers as jobs, and matches each result to its request. */
export class Dispatcher {
  readonly meter = new RateMeter();
  readonly #server: Server;
  readonly #run: CrawlRun;
  readonly #queues = new Map<string, Queue>();
  readonly #calls = new Map<string, Call>();
  readonly #results: Worker<JobResult>;
  #unsent: Call[] = [];
  #lastId = 0;
  #failure: unknown;

  constructor(server: Server, run: CrawlRun) {
    this.#server = server;
    this.#run = run;
    this.#results = consume<JobResult>(server, run, RESULTS, RESULT_CONCURRENCY, async ({ id = '', data }) => {
      // A job that ran twice has two results. The second is ignored.
      const call = this.#calls.get(id);
      if (!call) return;
      this.meter.total++;
      if ('value' in data) call.resolve(data.value);
      else call.reject(new UserError(`A worker failed on ${call.url}: ${data.error}`));
    });
  }

  async call<K extends JobKind>(kind: K, url: string, data: JobPayloads[K], signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    if (this.#failure) throw this.#failure;
    const { partitioning } = this.#run;
    const queue = this.#queue(queueOf(kind, partitioning && ownerOf(url, partitioning)));
    // The prefix is needed because BullMQ refuses a numeric id.
    const id = `j${++this.#lastId}`;
    const abort = (): void => this.#calls.get(id)?.reject(signal.reason);
    setMaxListeners(0, signal);
    signal.addEventListener('abort', abort);
    try {
      return await new Promise((resolve, reject) => {
        const call = { id, url, queue, data, seenAt: performance.now(), resolve, reject };
        this.#calls.set(id, call);
        this.#send(call);
      });
    } finally {
      this.#calls.delete(id);
      signal.removeEventListener('abort', abort);
    }
  }

  /** BullMQ recovers the jobs of a dead worker. This method resends the jobs that Redis itself lost. */
  async resendLost(): Promise<void> {
    const now = performance.now();
    const overdue = [...this.#calls.values()].filter(({ seenAt }) => now - seenAt > this.#run.leaseMs);
    const check = async (call: Call): Promise<void> => {
      call.seenAt = now;
      const state = await call.queue.getJobState(call.id);
      if (state === 'failed') {
        const reason = (await call.queue.getJob(call.id))?.failedReason ?? '';
        const cause = reason.includes('stalled') ? `${MAX_STALLS} workers in a row died or hung on it` : reason;
        call.reject(new UserError(`The cluster gave up on ${call.url}: ${cause}.`));
      }
      // A job queues its result before it is removed, so checking the job first and the result second cannot miss both.
      const isLost = state === 'unknown' && (await this.#queue(RESULTS).getJobState(call.id)) === 'unknown';
      if (isLost && this.#calls.has(call.id)) this.#send(call);
    };
    await Promise.all(overdue.map(check));
  }

  /** Ends every call, now and later, with this error. */
  fail(error: unknown): void {
    this.#failure ??= error;
    for (const call of this.#calls.values()) call.reject(this.#failure);
  }

  async close(): Promise<void> {
    await Promise.all([this.#results.close(true), ...[...this.#queues.values()].map((queue) => queue.close())]);
  }

  /** The calls of one turn of the event loop go to each queue as one batch. */
  #send(call: Call): void {
    if (this.#unsent.push(call) > 1) return;
    setImmediate(() => {
      const calls = this.#unsent;
      this.#unsent = [];
      for (const queue of new Set(calls.map((each) => each.queue))) {
        const jobs = calls
          .filter((each) => each.queue === queue)
          .map(({ id, data }) => ({ name: '', data, opts: { jobId: id } }));
        // If this fails, `resendLost` sends the jobs again.
        queue.addBulk(jobs).catch(() => {});
      }
    });
  }

  #queue(name: string): Queue {
    const queue = this.#queues.get(name) ?? openQueue(this.#server, this.#run, name);
    this.#queues.set(name, queue);
    return queue;
  }
}
