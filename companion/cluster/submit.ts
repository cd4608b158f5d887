/** The submitter runs the crawl loop on its own store. The workers only fetch and render. */
import { createHash, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Controls, MAX_UNDER_WAY } from '../../crawler-core/crawl/index.ts';
import {
  type Ending,
  type FetchResponse,
  loadCrawl,
  type Ports,
  type Rendering,
  type Store,
} from '../../crawler-core/model/index.ts';
import { hostOf } from '../../crawler-core/urls/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { runCrawl } from '../../crawler-core/workflows/index.ts';
import { version } from '../../package.json' with { type: 'json' };
import type { Route } from '../route.ts';
import { complain } from '../terminal/complain.ts';
import { Dispatcher } from './dispatcher.ts';
import { type ClusterRoute, type CrawlRun, partitionIn, partitionsOf, serves, type WorkerInfo } from './protocol.ts';
import { connect, isRefusal, removeRunKeys, type Server, whileReachable } from './redis.ts';
import { runRegistry, workerRegistry } from './registry.ts';
import { RuleWriter } from './render-rules.ts';

const RESUME_HINT = 'Run the same command with --resume to continue.';
const TICK_MS = 1000;
/** Long enough for Redis to restart. */
const OUTAGE_MS = 30_000;
const LEASE_MS = { min: 2000, max: 30_000 };
/** Enough jobs are queued that no worker's connection is idle, however unevenly the hosts are hashed. */
const JOBS_PER_CONNECTION = 4;

async function describeRun(store: Store, route: Route, { partitioning }: ClusterRoute): Promise<CrawlRun> {
  const { settings, state } = await loadCrawl(store);
  const { startUrls, timeoutMs } = settings.options;
  const crawl = createHash('sha256').update(`${state.startedAt} ${startUrls}`).digest('hex').slice(0, 10);
  return {
    id: `${crawl}:${randomBytes(3).toString('hex')}`,
    crawl,
    version,
    name: hostOf(startUrls[0] ?? ''),
    leaseMs: Math.min(LEASE_MS.max, Math.max(LEASE_MS.min, timeoutMs)),
    partitioning,
    proxy: route.proxy?.href,
    resolve: [...route.pins],
    pages: state.counts.pages,
    queued: state.counts.queued,
    rate: 0,
  };
}

function missingWorkerNotice(run: CrawlRun, workers: WorkerInfo[], server: Server): string | undefined {
  const idle = partitionsOf(run).filter((index) => !workers.some((worker) => partitionIn(run, worker) === index));
  if (idle.length === 0) return undefined;
  const partition = run.partitioning ? ` --partition ${idle[0]}/${run.partitioning.count}` : '';
  return `Waiting for a worker of version ${version}. Start one with: linksift worker --cluster ${server.name}${partition}`;
}

class Submission {
  readonly #server: Server;
  readonly #run: CrawlRun;
  readonly #dispatcher: Dispatcher;
  readonly #rules: RuleWriter;
  readonly #closed = new AbortController();
  #connections = 0;
  #notice: string | undefined;

  constructor(server: Server, run: CrawlRun, store: Store) {
    this.#server = server;
    this.#run = run;
    this.#dispatcher = new Dispatcher(server, run);
    this.#rules = new RuleWriter(server.redis, run, store);
  }

  async crawl(ports: Ports, controls: Controls): Promise<Ending> {
    const server = this.#server;
    const run = this.#run;
    const onProgress: Controls['onProgress'] = (progress) => {
      Object.assign(run, { pages: progress.pages, queued: progress.queued });
      controls.onProgress?.(progress);
    };
    const heartbeat = this.#runHeartbeat();
    const stopWatching = this.#watchForOutage();
    try {
      return await runCrawl({ ...ports, ...this.#remotePorts() }, { ...controls, onProgress });
    } finally {
      this.#closed.abort();
      await whileReachable(server, async () => {
        await Promise.all([heartbeat, this.#dispatcher.close()]);
        await runRegistry(server.redis).remove(run);
        await removeRunKeys(server, run.id);
        // If this fails, the run's entry lapses and the workers remove its keys.
      }).catch(() => {});
      stopWatching();
    }
  }

  #remotePorts(): Pick<Ports, 'fetcher' | 'renderer' | 'capacity'> {
    return {
      capacity: () => Math.max(MAX_UNDER_WAY, JOBS_PER_CONNECTION * this.#connections),
      fetcher: async (fetchRequest, signal, onReply) => {
        const fetched = (await this.#dispatcher.call('fetch', fetchRequest.url, fetchRequest, signal)) as FetchResponse;
        onReply(fetched.reply, fetched.ms);
        return fetched;
      },
      renderer: {
        render: async ({ reachOf, forbids, limitsOf, robotsFiles = [], ...request }, signal) => {
          const job = { request, rules: this.#rules.write(robotsFiles) };
          return (await this.#dispatcher.call('render', request.url, job, signal)) as Rendering;
        },
      },
    };
  }

  async #runHeartbeat(): Promise<void> {
    const { signal } = this.#closed;
    while (!signal.aborted) {
      await this.#tick().catch((error) => {
        if (!isRefusal(error)) return;
        this.#dispatcher.fail(new UserError(`Redis at ${this.#server.name} says: ${error.message} ${RESUME_HINT}`));
      });
      await sleep(TICK_MS, undefined, { signal }).catch(() => {});
    }
  }

  async #tick(): Promise<void> {
    const server = this.#server;
    const run = this.#run;
    const runs = runRegistry(server.redis);
    await runs.renew({ ...run, rate: this.#dispatcher.meter.read() });
    // Removes what a killed submitter of this crawl left behind.
    for (const other of Object.values(await runs.read()).flat()) {
      if (other.crawl !== run.crawl || other.id === run.id) continue;
      await runs.remove(other);
      await removeRunKeys(server, other.id);
    }
    const workers = (await workerRegistry(server.redis).read()).live.filter((worker) => serves(worker, run));
    this.#connections = workers.reduce((sum, { connections }) => sum + connections, 0);
    const notice = missingWorkerNotice(run, workers, server);
    if (notice && notice !== this.#notice) complain(notice);
    this.#notice = notice;
    await this.#dispatcher.resendLost();
    await this.#rules.restoreLost();
  }

  #watchForOutage(): () => void {
    const { redis, name } = this.#server;
    let silentTicks = 0;
    let isAsking = false;
    // Silence is counted in ticks, so that time which this process spent busy or asleep does not count.
    const timer = setInterval(async () => {
      if (++silentTicks * TICK_MS > OUTAGE_MS) {
        this.#dispatcher.fail(
          new UserError(`Redis at ${name} has not answered for ${OUTAGE_MS / 1000} s. ${RESUME_HINT}`),
        );
        redis.disconnect();
      }
      if (isAsking) return;
      isAsking = true;
      if (await redis.ping().catch(() => false)) silentTicks = 0;
      isAsking = false;
    }, TICK_MS);
    return () => clearInterval(timer);
  }
}

export async function runOnCluster(
  ports: Ports,
  route: Route,
  cluster: ClusterRoute,
  controls: Controls,
): Promise<Ending> {
  const server = await connect(cluster.redisUrl);
  try {
    const run = await describeRun(ports.store, route, cluster);
    return await new Submission(server, run, ports.store).crawl(ports, controls);
  } finally {
    server.redis.disconnect();
  }
}
