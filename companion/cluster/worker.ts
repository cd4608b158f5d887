/** A stateless worker. It polls Redis for running crawls, and opens a session for each. */
import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Semaphore } from '../../crawler-core/page/index.ts';
import { printable, UserError } from '../../crawler-core/util/index.ts';
import { version } from '../../package.json' with { type: 'json' };
import { proxyRuleOf } from '../ports/proxy-variables.ts';
import { ThreadedParser } from '../ports/threaded-parser.ts';
import { complain } from '../terminal/complain.ts';
import { type CrawlRun, serves, type WorkerPartition } from './protocol.ts';
import { RateMeter } from './rate-meter.ts';
import { connect, isRefusal, removeRunKeys, whileReachable } from './redis.ts';
import { runRegistry, workerRegistry } from './registry.ts';
import { type WorkerContext, WorkerSession } from './worker-session.ts';

export interface WorkerFlags {
  cluster: string;
  connections: number;
  partition?: WorkerPartition;
}

const TICK_MS = 250;

const say = (text: string): void => void process.stdout.write(`${printable(text)}\n`);

/** Sessions by run id. A run that this worker cannot serve maps to undefined. */
type Sessions = Map<string, WorkerSession | undefined>;

function join(context: WorkerContext, run: CrawlRun): WorkerSession | undefined {
  if (serves(context.self, run)) {
    say(`Working on ${run.name}`);
    return new WorkerSession(context, run);
  }
  const need = run.version === version ? `--partition I/${run.partitioning?.count}` : `version ${run.version}`;
  say(`Leaving ${run.name} to workers with ${need}`);
  return undefined;
}

async function tick(context: WorkerContext, sessions: Sessions): Promise<void> {
  const { server, self, meter } = context;
  const workers = workerRegistry(server.redis);
  const runs = runRegistry(server.redis);
  const [present, running] = await Promise.all([workers.read(), runs.read()]);
  context.others = present.live.filter(({ id }) => id !== self.id);
  for (const run of running.live) if (!sessions.has(run.id)) sessions.set(run.id, join(context, run));
  for (const [id, session] of sessions) {
    if (running.live.some((run) => run.id === id)) continue;
    sessions.delete(id);
    await session?.close();
    // The session's consumers may have written keys since the submitter removed them.
    await removeRunKeys(server, id);
  }
  for (const run of running.lapsed) {
    await removeRunKeys(server, run.id);
    await runs.remove(run);
  }
  for (const worker of present.lapsed) await workers.remove(worker);
  await workers.renew({ ...self, requests: meter.total, rate: meter.read() });
}

export async function work({ cluster, connections, partition }: WorkerFlags, signal: AbortSignal): Promise<void> {
  const proxyRule = proxyRuleOf(process.env);
  const server = await connect(cluster);
  // Containers on different machines may share a name and a process id.
  const id = `${hostname()}-${process.pid}-${randomBytes(2).toString('hex')}`;
  const self = { id, version, connections, partition, lacksBrowser: false, busy: 0, requests: 0, rate: 0 };
  const parser = new ThreadedParser();
  const meter = new RateMeter();
  const context: WorkerContext = { server, self, others: [], parser, connections: new Semaphore(), meter, proxyRule };
  const sessions: Sessions = new Map();
  const each = (act: (session: WorkerSession) => Promise<void>): Promise<unknown> =>
    Promise.all([...sessions.values()].map((session) => session && act(session)));

  let isJoined = false;
  let problem = '';
  const report = (text: string): void => {
    if (text !== problem) complain(text || `Redis at ${server.name} is back.`);
    problem = text;
  };
  while (!signal.aborted) {
    await whileReachable(server, () => tick(context, sessions)).then(
      () => report(server.redis.status === 'ready' ? '' : `Lost Redis at ${server.name}. Waiting for it.`),
      (error) => {
        if (!isRefusal(error)) return;
        if (!isJoined) throw new UserError(`Redis at ${server.name} says: ${error.message}`);
        report(`Redis at ${server.name} says: ${error.message}`);
      },
    );
    if (!isJoined) say(`Worker ${id} has joined ${server.name}`);
    isJoined = true;
    await sleep(TICK_MS, undefined, { signal }).catch(() => {});
  }
  await whileReachable(server, async () => {
    await each((session) => session.finish());
    await workerRegistry(server.redis).remove(self);
    await each((session) => session.close());
  });
  await parser.close();
  server.redis.disconnect();
}
