/**
 * Keeps a crawl polite across machines. The submitter paces its requests, but a queue can bunch them up, a stalled job
 * is run again, and a rendered page makes requests of its own. So a worker leases one of a host's connections just
 * before each request. A lease outlasts the request's timeout, so a dead worker's lease never expires too soon.
 */
import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { retryAfterMs } from '../../crawler-core/crawl/index.ts';
import { type FetchResponse, type HostLimits, LIMITS } from '../../crawler-core/model/index.ts';
import { keyPrefixOf } from './protocol.ts';

/** Covers the time that Redis's reply takes to reach the worker. */
const LEASE_MARGIN_MS = 1000;

/**
 * Returns 0 if the lease is granted, or else the milliseconds to wait. KEYS[1] holds the leases by expiry time. KEYS[2]
 * exists while the host must get no request. It is set when the lease is granted, and again on release, since a crawl
 * delay counts from the response. A lease that is already held is granted again, because ioredis repeats a command
 * whose reply was lost.
 */
const ACQUIRE = `
local id, connections, pause, hold = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now)
local held = redis.call('ZRANGE', KEYS[1], 0, -1)
for _, other in ipairs(held) do if other == id then return 0 end end
if #held >= (pause > 0 and 1 or connections) then return 50 end
local quiet = redis.call('PTTL', KEYS[2])
if quiet > 0 then return math.min(quiet, 1000) end
redis.call('ZADD', KEYS[1], now + hold, id)
if #held == 0 or redis.call('PTTL', KEYS[1]) < hold then redis.call('PEXPIRE', KEYS[1], hold) end
if pause > 0 then redis.call('SET', KEYS[2], 1, 'PX', hold + pause) end
return 0`;

const RELEASE = `
local id, pause, quiet = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local ownsMark = redis.call('ZREM', KEYS[1], id) == 1 and pause > 0
if quiet > 0 and (ownsMark or redis.call('PTTL', KEYS[2]) < quiet) then redis.call('SET', KEYS[2], 1, 'PX', quiet) end`;

type Script = (held: string, quiet: string, id: string, ...numbers: number[]) => Promise<number>;
type RedisWithScripts = Redis & Record<'acquireHost' | 'releaseHost', Script>;

export type Lease = { waitMs: number } | { release(reply?: FetchResponse['reply']): void };

function askedWaitMs(reply: FetchResponse['reply'] | undefined): number {
  const ms = reply?.kind === 'answer' ? (retryAfterMs({ reply, status: reply.status }, Date.now()) ?? 0) : 0;
  return ms <= LIMITS.waitMs ? ms : 0;
}

export class HostLeases {
  readonly #redis: RedisWithScripts;
  readonly #prefix: string;

  /** Leases belong to the crawl and not to the run, so that a resumed crawl waits for the last run's requests. */
  constructor(redis: Redis, crawl: string) {
    redis.defineCommand('acquireHost', { numberOfKeys: 2, lua: ACQUIRE });
    redis.defineCommand('releaseHost', { numberOfKeys: 2, lua: RELEASE });
    this.#redis = redis as RedisWithScripts;
    this.#prefix = keyPrefixOf(crawl);
  }

  async take(host: string, limits: HostLimits, timeoutMs: number): Promise<Lease> {
    const names = [`${this.#prefix}:held:${host}`, `${this.#prefix}:quiet:${host}`, randomUUID()] as const;
    const pauseMs = Math.ceil(limits.pauseMs);
    const waitMs = await this.#redis.acquireHost(...names, limits.connections, pauseMs, timeoutMs + LEASE_MARGIN_MS);
    if (waitMs > 0) return { waitMs };
    return {
      release: (reply) => {
        // If this fails, the lease expires by itself.
        this.#redis.releaseHost(...names, pauseMs, Math.max(pauseMs, askedWaitMs(reply))).catch(() => {});
      },
    };
  }
}
