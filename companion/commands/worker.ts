import { Command } from 'commander';
import type { WorkerFlags } from '../cluster/worker.ts';
import { clusterOption, parseShare } from './cluster-options.ts';
import { wholeNumber } from './option-values.ts';

export const workerCommand = new Command('worker')
  .description('work on a cluster’s crawls until stopped')
  .addOption(clusterOption('the cluster’s Redis').makeOptionMandatory())
  .option('--connections <n>', 'most requests at once, across all hosts and crawls', wholeNumber(1, 1000), 32)
  .option('--partition <i/n>', 'also own this share of the hosts, in crawls with --partitions N', parseShare)
  .action(async (flags: WorkerFlags) => {
    const { work } = await import('../cluster/worker.ts');
    const stop = new AbortController();
    // The first signal lets the jobs under way finish. A second signal ends the process.
    process.once('SIGINT', () => stop.abort()).once('SIGTERM', () => stop.abort());
    await work(flags, stop.signal);
  });
