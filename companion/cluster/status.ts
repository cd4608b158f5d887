import { counted, printable } from '../../crawler-core/util/index.ts';
import { type CrawlRun, JOB_KINDS, keyPrefixOf, partitionsOf, queueOf, RESULTS, type WorkerInfo } from './protocol.ts';
import { connect, type Server } from './redis.ts';
import { runRegistry, workerRegistry } from './registry.ts';

interface QueueStatus {
  name: string;
  waiting: number;
  active: number;
}

export interface ClusterStatus {
  workers: WorkerInfo[];
  /** Only some fields of a run are shown, since its proxy may hold a password. */
  crawls: (Pick<CrawlRun, 'id' | 'name' | 'pages' | 'queued' | 'rate'> & { queues: QueueStatus[] })[];
}

async function readQueue({ bull, redis }: Server, run: CrawlRun, name: string): Promise<QueueStatus> {
  // Reading the status must create no key.
  const queue = new bull.Queue(name, { connection: redis, prefix: keyPrefixOf(run.id), skipMetasUpdate: true });
  const { waiting = 0, delayed = 0, active = 0 } = await queue.getJobCounts('waiting', 'delayed', 'active');
  await queue.close();
  return { name, waiting: waiting + delayed, active };
}

export async function readStatus(address: string): Promise<ClusterStatus> {
  const server = await connect(address);
  try {
    const [workers, runs] = await Promise.all([workerRegistry(server.redis).read(), runRegistry(server.redis).read()]);
    const crawls: ClusterStatus['crawls'] = [];
    for (const run of runs.live) {
      const queues: QueueStatus[] = [];
      const names = JOB_KINDS.flatMap((kind) => partitionsOf(run).map((partition) => queueOf(kind, partition)));
      for (const name of [...names, RESULTS]) queues.push(await readQueue(server, run, name));
      crawls.push({ id: run.id, name: run.name, pages: run.pages, queued: run.queued, rate: run.rate, queues });
    }
    return { workers: workers.live.sort((a, b) => a.id.localeCompare(b.id)), crawls };
  } finally {
    server.redis.disconnect();
  }
}

function workerLine({ id, version, partition, busy, connections, requests, rate, lacksBrowser }: WorkerInfo): string {
  const facts = [
    `version ${version}`,
    partition && `partition ${partition.index}/${partition.count}`,
    `${busy} of ${counted(connections, 'connection')} in use`,
    counted(requests, 'request'),
    `${rate}/s`,
    lacksBrowser && 'no browser',
  ];
  return `  ${id}: ${facts.filter(Boolean).join(', ')}`;
}

export function statusText({ workers, crawls }: ClusterStatus): string {
  const crawlLines = crawls.flatMap(({ name, pages, queued, rate, queues }) => [
    `  ${name}: ${counted(pages, 'page')} read, ${counted(queued, 'request')} to go, ${rate}/s`,
    ...queues.map((queue) => `    ${queue.name}: ${queue.waiting} waiting, ${queue.active} active`),
  ]);
  return [counted(workers.length, 'worker'), ...workers.map(workerLine), counted(crawls.length, 'crawl'), ...crawlLines]
    .map((line) => `${printable(line)}\n`)
    .join('');
}
