import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Partition, Partitioning } from '../../crawler-core/urls/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import type { ClusterRoute, WorkerPartition } from '../cluster/protocol.ts';
import { addGroup, ListOption, wholeNumber } from './option-values.ts';

export interface ClusterFlags {
  cluster?: string;
  connections?: number;
  partitions?: number;
  partition?: WorkerPartition;
  foreign?: Partition['foreign'];
  pin?: Partitioning['pins'];
}

const MAX_PARTITIONS = 1000;

export function parseShare(text: string): WorkerPartition {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_PARTITIONS) return { index, count };
  throw new InvalidArgumentError(`Give I/N, as in 2/3, with I from 1 to N and N at most ${MAX_PARTITIONS}.`);
}

function parsePin(text: string): Partitioning['pins'] {
  const [, host, index] = /^([^\s/?#@*=]+)=([1-9]\d*)$/.exec(text) ?? [];
  if (host && URL.canParse(`http://${host}`)) return [[new URL(`http://${host}`).host, Number(index)]];
  throw new InvalidArgumentError('Give a host and a partition, as in example.com=2.');
}

/** The URL is validated later, because commander's errors repeat the value, which may hold a password. */
export const clusterOption = (description: string): Option =>
  new Option('--cluster <url>', `${description}, as redis://[USER:PASSWORD@]HOST[:PORT] or rediss://…`);

export const addClusterOptions = (command: Command): Command =>
  addGroup(command, 'Many machines:', [
    clusterOption('let the workers on this Redis make the requests'),
    new Option(
      '--partitions <n>',
      'with --cluster: forward each host’s URLs to the one of N workers that owns it',
    ).argParser(wholeNumber(1, MAX_PARTITIONS)),
    new Option(
      '--partition <i/n>',
      'with no server: crawl this share of the hosts into --db, for "linksift merge"',
    ).argParser(parseShare),
    new Option(
      '--foreign <links>',
      'with --partition: drop links to the others’ hosts (default), or fetch them anyway',
    ).choices(['drop', 'fetch']),
    new ListOption('--pin <host=i>', 'give this host to partition I', parsePin),
    new Option('--connections <n>', 'with no server: most requests at once, across all hosts (default: 64)')
      .argParser(wholeNumber(1, 1000))
      .conflicts('cluster'),
  ]);

function partitioningOf(count: number, { pin = [] }: ClusterFlags): Partitioning {
  const stray = pin.find(([, index]) => index > count);
  if (stray) throw new UserError(`${stray[0]} is pinned to partition ${stray[1]}, but there are only ${count}.`);
  return { count, pins: pin };
}

export function partitionOf(flags: ClusterFlags & { db?: string }): Partition | undefined {
  const { partition, partitions, foreign, pin, cluster, db } = flags;
  if (!partition) {
    if (foreign) throw new UserError('--foreign needs --partition I/N.');
    if (pin && !partitions) throw new UserError('--pin needs --partition I/N, or --cluster with --partitions N.');
    return undefined;
  }
  if (cluster) throw new UserError('With --cluster, give the crawl --partitions N and each worker --partition I/N.');
  if (!db) throw new UserError('--partition needs --db FILE, for "linksift merge" to read.');
  return { index: partition.index, ...partitioningOf(partition.count, flags), foreign: foreign ?? 'drop' };
}

/** Connects to Redis once, so that a wrong address fails before a stored crawl is begun or replaced. */
export async function clusterOf(flags: ClusterFlags, isFolder: boolean): Promise<ClusterRoute | undefined> {
  const { cluster: url, partitions } = flags;
  if (url === undefined) {
    if (partitions) throw new UserError('--partitions needs --cluster. With no server, use --partition I/N.');
    return undefined;
  }
  if (isFolder) throw new UserError('Workers cannot read a folder on this machine. Serve it, or leave out --cluster.');
  const partitioning = partitions ? partitioningOf(partitions, flags) : undefined;
  const { connect } = await import('../cluster/redis.ts');
  (await connect(url)).redis.disconnect();
  return { redisUrl: url, partitioning };
}
