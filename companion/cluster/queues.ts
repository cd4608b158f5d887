/** Opens a run's BullMQ queues and consumers. */
import type { Processor, Queue, Worker } from 'bullmq';
import { type CrawlRun, keyPrefixOf } from './protocol.ts';
import type { Server } from './redis.ts';

/** A job fails for good once this many workers have died or hung while running it. */
export const MAX_STALLS = 5;

// Errors are safe to ignore: a lost server fails other commands too, and a lost lock only makes a job run again.
const ignore = (): void => {};

export const openQueue = ({ bull, redis }: Server, run: CrawlRun, name: string): Queue =>
  new bull.Queue(name, {
    connection: redis,
    prefix: keyPrefixOf(run.id),
    defaultJobOptions: { removeOnComplete: true },
    // BullMQ's event stream is unused, so it is kept short.
    streams: { events: { maxLen: 10 } },
  }).on('error', ignore);

export const consume = <Data>(
  { bull, redis }: Server,
  run: CrawlRun,
  name: string,
  concurrency: number,
  processor: Processor<Data>,
): Worker<Data> =>
  new bull.Worker(name, processor, {
    connection: redis,
    prefix: keyPrefixOf(run.id),
    concurrency,
    lockDuration: run.leaseMs,
    stalledInterval: Math.round(run.leaseMs / 4),
    maxStalledCount: MAX_STALLS - 1,
    runRetryDelay: 1000,
  }).on('error', ignore);
