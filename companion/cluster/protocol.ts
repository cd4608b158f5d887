/** The Redis keys and messages shared by the workers and the submitter, which is the process that runs the crawl. */

import type { FetchRequest } from '../../crawler-core/model/index.ts';
import type { Partitioning } from '../../crawler-core/urls/index.ts';
import type { PlainRenderRequest } from '../../crawler-core/workflows/index.ts';

export interface ClusterRoute {
  redisUrl: string;
  /** Assigns each host to a fixed partition of the workers. Without it, any worker may take any job. */
  partitioning?: Partitioning;
}

export interface WorkerPartition {
  /** From 1 to `count`. */
  index: number;
  count: number;
}

/** One execution of a crawl by a submitter. A resumed crawl is a new run, with new queues. */
export interface CrawlRun {
  /** The crawl's id, a colon and a random suffix. */
  id: string;
  /** The crawl's id, which is the same in every run. */
  crawl: string;
  /** The submitter's Linksift version. Only workers of the same version serve the run. */
  version: string;
  /** The first start URL's host. */
  name: string;
  /** A job is reassigned when the worker that took it has been silent for this long. */
  leaseMs: number;
  partitioning?: Partitioning;
  proxy?: string;
  resolve: [hostname: string, address: string][];
  /** Progress, for `linksift status`: the numbers of pages read and of requests still to make. */
  pages: number;
  queued: number;
  /** Results per second. */
  rate: number;
}

export interface WorkerInfo {
  id: string;
  version: string;
  connections: number;
  partition?: WorkerPartition;
  /** The worker has tried to start a browser and failed. */
  lacksBrowser: boolean;
  /** Request counts: `busy` is the number in flight, `requests` the total so far, and `rate` the number per second. */
  busy: number;
  requests: number;
  rate: number;
}

export interface JobPayloads {
  fetch: FetchRequest;
  /**
   * A render needs the crawl's settings and robots.txt files, which render-rules.ts shares as a list in Redis. `rules`
   * is how many entries of that list the worker must read first.
   */
  render: { request: PlainRenderRequest; rules: number };
}

export type JobKind = keyof JobPayloads;
export const JOB_KINDS: JobKind[] = ['fetch', 'render'];

/** A result is queued under the id of the job that it answers. */
export type JobResult = { value: unknown } | { error: string };
export const RESULTS = 'results';

export const keyPrefixOf = (runOrCrawlId: string): string => `linksift:${runOrCrawlId}`;

export const queueOf = (kind: JobKind, partition?: number): string => (partition ? `${kind}-${partition}` : kind);

/** The run's partition numbers. An unpartitioned run has one set of queues, which `undefined` stands for. */
export const partitionsOf = ({ partitioning }: CrawlRun): (number | undefined)[] =>
  partitioning ? Array.from({ length: partitioning.count }, (_, index) => index + 1) : [undefined];

/** Returns the partition whose queues the worker consumes in this run. */
export const partitionIn = (run: CrawlRun, worker: WorkerInfo): number | undefined =>
  run.partitioning && worker.partition?.index;

export const serves = (worker: WorkerInfo, { version, partitioning }: CrawlRun): boolean =>
  worker.version === version && (!partitioning || partitioning.count === worker.partition?.count);
