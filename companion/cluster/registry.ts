import type { Redis } from 'ioredis';
import type { CrawlRun, WorkerInfo } from './protocol.ts';

/**
 * Lists the live workers or runs. An entry expires unless renewed. Redis's clock is used, as machines' clocks differ.
 */
class Registry<Entry extends { id: string }> {
  readonly #redis: Redis;
  readonly #key: string;
  readonly #lapseSeconds: number;

  constructor(redis: Redis, key: string, lapseSeconds: number) {
    this.#redis = redis;
    this.#key = key;
    this.#lapseSeconds = lapseSeconds;
  }

  async renew(entry: Entry): Promise<void> {
    await this.#redis.hset(this.#key, entry.id, JSON.stringify([await this.#now(), entry]));
  }

  async read(): Promise<{ live: Entry[]; lapsed: Entry[] }> {
    const [now, texts] = await Promise.all([this.#now(), this.#redis.hvals(this.#key)]);
    const live: Entry[] = [];
    const lapsed: Entry[] = [];
    for (const text of texts) {
      const [renewedAt, entry] = JSON.parse(text) as [number, Entry];
      (now - renewedAt > this.#lapseSeconds ? lapsed : live).push(entry);
    }
    return { live, lapsed };
  }

  async remove({ id }: Entry): Promise<void> {
    await this.#redis.hdel(this.#key, id);
  }

  async #now(): Promise<number> {
    return Number((await this.#redis.time())[0]);
  }
}

export const workerRegistry = (redis: Redis): Registry<WorkerInfo> => new Registry(redis, 'linksift:workers', 10);
export const runRegistry = (redis: Redis): Registry<CrawlRun> => new Registry(redis, 'linksift:crawls', 60);
