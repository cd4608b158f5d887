/** The Redis keys and the messages that a submitter and its workers share. */

import type { FetchRequest } from '../../crawler-core/model/index.ts';
import type { Partitioning } from '../../crawler-core/urls/index.ts';
import type { PlainRenderRequest } from '../../crawler-core/workflows/index.ts';

export interface ClusterRoute {
  url: string;
  /** Absent for dynamic assignment. */
  partitioning?: Partitioning;
}

export interface WorkerPartition {
  index: number;
  count: number;
}

/** One execution of a crawl by a submitter. A resumed crawl is a new run, with new queues. */
export interface CrawlRun {
  /** The crawl's id, a colon and a random suffix. */
  id: string;
  /** The crawl's id, which is the same in every run. */
  crawl: string;
  version: string;
  /** The first start URL's host. */
  name: string;
  /** A job goes to another worker when its own has been silent for this long. */
  leaseMs: number;
  partitioning?: Partitioning;
  proxy?: string;
  resolve: [hostname: string, address: string][];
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
  /** These three count the requests in flight, in total and per second. */
  busy: number;
  requests: number;
  rate: number;
}

export interface JobPayloads {
  fetch: FetchRequest;
  /** `rules` is the number of entries of the run's render rules that the worker must have read first. */
  render: { request: PlainRenderRequest; rules: number };
}

export type JobKind = keyof JobPayloads;
export const JOB_KINDS: JobKind[] = ['fetch', 'render'];

/** A result is queued under the id of the job that it answers. */
export type JobResult = { value: unknown } | { error: string };
export const RESULTS = 'results';

export const prefixOf = (id: string): string => `linksift:${id}`;

export const queueOf = (kind: JobKind, partition?: number): string => (partition ? `${kind}-${partition}` : kind);

/** With dynamic assignment there is one set of queues, which has no number. */
export const partitionsOf = ({ partitioning }: CrawlRun): (number | undefined)[] =>
  partitioning ? Array.from({ length: partitioning.count }, (_, index) => index + 1) : [undefined];

/** Returns the partition whose queues the worker consumes in this run. */
export const partitionIn = (run: CrawlRun, worker: WorkerInfo): number | undefined =>
  run.partitioning && worker.partition?.index;

export const serves = (worker: WorkerInfo, { version, partitioning }: CrawlRun): boolean =>
  worker.version === version && (!partitioning || partitioning.count === worker.partition?.count);
