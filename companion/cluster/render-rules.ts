/** Shares what rendering needs through Redis, once and not with each job: the job settings, then each robots.txt. */
import type { Redis } from 'ioredis';
import { BATCH, loadCrawl, type RobotsFile, type Store } from '../../crawler-core/model/index.ts';
import { type JobSettings, type RenderRules, renderRulesOf } from '../../crawler-core/workflows/index.ts';
import { type CrawlRun, keyPrefixOf } from './protocol.ts';

const keyOf = (run: CrawlRun): string => `${keyPrefixOf(run.id)}:rules`;

export class RuleWriter {
  readonly #redis: Redis;
  readonly #key: string;
  readonly #store: Store;
  #files: readonly RobotsFile[] = [];
  #count = 0;

  constructor(redis: Redis, run: CrawlRun, store: Store) {
    this.#redis = redis;
    this.#key = keyOf(run);
    this.#store = store;
  }

  /**
   * Starts the write and returns the entry count at once. Workers wait for the entries; `restoreLost` retries failures.
   */
  write(files: readonly RobotsFile[]): number {
    const from = this.#count;
    this.#files = files;
    this.#count = 1 + files.length;
    this.#put(from).catch(() => {});
    return this.#count;
  }

  async restoreLost(): Promise<void> {
    const count = this.#count;
    if (count > 0 && (await this.#redis.hlen(this.#key)) < count) await this.#put(0);
  }

  async #put(from: number): Promise<void> {
    const entries = this.#files.slice(Math.max(0, from - 1));
    const all = from === 0 ? [await this.#jobSettings(), ...entries] : entries;
    await Promise.all(all.map((entry, offset) => this.#redis.hset(this.#key, from + offset, JSON.stringify(entry))));
  }

  async #jobSettings(): Promise<JobSettings> {
    const { settings, state } = await loadCrawl(this.#store);
    const options = { ...settings.options, fingerprints: undefined };
    return { settings: { ...settings, options }, landings: state.landings };
  }
}

export class RuleReader {
  rules: RenderRules | undefined;
  readonly #redis: Redis;
  readonly #key: string;
  #read = 0;

  constructor(redis: Redis, run: CrawlRun) {
    this.#redis = redis;
    this.#key = keyOf(run);
  }

  /** Returns undefined while an entry is missing from Redis. */
  async readUpTo(count: number): Promise<RenderRules | undefined> {
    while (this.#read < count) {
      const from = this.#read;
      const fields = Array.from({ length: Math.min(BATCH, count - from) }, (_, offset) => String(from + offset));
      const texts = await this.#redis.hmget(this.#key, ...fields);
      // Skip the entries that a concurrent render has read meanwhile.
      for (const text of texts.slice(this.#read - from)) {
        if (text === null) return undefined;
        if (this.rules) this.rules.learn(JSON.parse(text));
        else this.rules = renderRulesOf(JSON.parse(text));
        this.#read++;
      }
    }
    return this.rules;
  }
}
