import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Facts, Parser, Source } from '../../crawler-core/model/index.ts';
import { plainParser } from '../../crawler-core/page/index.ts';

/** The build puts the thread's entry point beside this file. */
const ENTRY = './parser-thread.js';
/** The main thread cannot keep more threads than this busy. */
const MAX_THREADS = 3;
/** Threads start only after this many bytes, as one takes longer to start than a small site takes to parse. */
const START_AFTER_BYTES = 300_000;
/** A page's links are counted as this many bytes each, so that a thread is ready when their pages come. */
const BYTES_BEHIND_LINK = 15_000;
/** Once this many bodies wait for each thread, the main thread parses too. */
const MAX_BACKLOG = 24;
/** A thread keeps nothing between pages, so a small young generation saves some 25 MB and costs no time. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 12 };

interface Thread {
  worker: Worker;
  isReady: boolean;
  waiting: Map<number, { resolve(facts: Facts): void; reject(error: Error): void }>;
}

/** Parses on the cores that the crawl leaves free. A source's buffer is transferred, so the caller loses it. */
export class ThreadedParser implements Parser {
  readonly #threads: Thread[] = [];
  readonly #maxThreads = Math.min(MAX_THREADS, availableParallelism() - 1);
  #expectedBytes = 0;
  #lastId = 0;

  parse(source: Source): Promise<Facts> {
    const [thread] = this.#threads.filter(({ isReady }) => isReady).sort((a, b) => a.waiting.size - b.waiting.size);
    if (!thread || thread.waiting.size >= MAX_BACKLOG) return this.#parseHere(source);
    return new Promise((resolve, reject) => {
      thread.waiting.set(++this.#lastId, { resolve, reject });
      thread.worker.postMessage([this.#lastId, source], [source.bytes.buffer as ArrayBuffer]);
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()));
  }

  async #parseHere(source: Source): Promise<Facts> {
    this.#expect(source.bytes.length);
    const facts = await plainParser.parse(source);
    if (this.#threads.length === 0) this.#expect(BYTES_BEHIND_LINK * facts.links.urls.length);
    return facts;
  }

  #expect(bytes: number): void {
    this.#expectedBytes += bytes;
    if (this.#expectedBytes > START_AFTER_BYTES && this.#threads.length < this.#maxThreads) this.#start();
  }

  #start(): void {
    const worker = new Worker(new URL(ENTRY, import.meta.url), { resourceLimits: RESOURCE_LIMITS });
    const thread: Thread = { worker, isReady: false, waiting: new Map() };
    this.#threads.push(thread);
    this.#expectedBytes = 0;
    worker.on('message', ([id, facts]: [number, Facts]) => {
      thread.isReady = true;
      thread.waiting.get(id)?.resolve(facts);
      thread.waiting.delete(id);
    });
    worker.on('error', (error: Error) => {
      thread.isReady = false;
      for (const { reject } of thread.waiting.values()) reject(error);
    });
  }
}
