/** What a submitter and its workers agree on: the names of keys, and what goes into them. */

import type { FetchRequest } from '../../crawler-core/model/index.ts';
import type { Partitioning } from '../../crawler-core/urls/index.ts';
import type { PlainRenderRequest } from '../../crawler-core/workflows/index.ts';

export interface ClusterRoute {
  url: string;
  /** Absent for dynamic assignment. */
  partitioning?: Partitioning;
}

/** A worker's partition. */
export interface WorkerPartition {
  index: number;
  count: number;
}

/** One submitter's time on a crawl. A resumed crawl is a new run, with new queues. */
export interface CrawlRun {
  /** `CRAWL:RUN` */
  id: string;
  /** The same in every run. */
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
  /** Results a second. */
  rate: number;
}

export interface WorkerInfo {
  id: string;
  version: string;
  connections: number;
  partition?: WorkerPartition;
  /** It has tried to start a browser, in vain. */
  lacksBrowser: boolean;
  /** Requests: under way, made, and made a second. */
  busy: number;
  requests: number;
  rate: number;
}

export interface JobPayloads {
  fetch: FetchRequest;
  /** `rules` counts the entries of the run's rule book that it goes by. */
  render: { request: PlainRenderRequest; rules: number };
}

export type JobKind = keyof JobPayloads;
export const JOB_KINDS: JobKind[] = ['fetch', 'render'];

/** It has the id of the job that it answers. */
export type JobResult = { value: unknown } | { error: string };
export const RESULTS = 'results';

export const prefixOf = (id: string): string => `linksift:${id}`;

export const queueOf = (kind: JobKind, partition?: number): string => (partition ? `${kind}-${partition}` : kind);

/** With dynamic assignment there is one set of queues, which has no number. */
export const partitionsOf = ({ partitioning }: CrawlRun): (number | undefined)[] =>
  partitioning ? Array.from({ length: partitioning.count }, (_, index) => index + 1) : [undefined];

/** Whose queues of the run the worker takes from. */
export const partitionIn = (run: CrawlRun, worker: WorkerInfo): number | undefined =>
  run.partitioning && worker.partition?.index;

export const serves = (worker: WorkerInfo, { version, partitioning }: CrawlRun): boolean =>
  worker.version === version && (!partitioning || partitioning.count === worker.partition?.count);
