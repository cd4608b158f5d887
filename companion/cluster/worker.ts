/** A worker keeps nothing: it looks which crawls are running, and takes a shift in each. */
import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Semaphore } from '../../crawler-core/page/index.ts';
import { printable, UserError } from '../../crawler-core/util/index.ts';
import { version } from '../../package.json' with { type: 'json' };
import { proxyRuleOf } from '../ports/proxy-variables.ts';
import { ThreadedParser } from '../ports/threaded-parser.ts';
import { complain } from '../terminal/complain.ts';
import { Meter } from './meter.ts';
import { prefixOf, type Run, type Share, serves } from './protocol.ts';
import { connect, isRefusal, removeKeys, whileReachable } from './redis.ts';
import { membersOn, runsOn } from './roster.ts';
import { Shift, type Workshop } from './shift.ts';

export interface WorkerFlags {
  cluster: string;
  connections: number;
  partition?: Share;
}

const TICK_MS = 250;

const say = (text: string): void => void process.stdout.write(`${printable(text)}\n`);

/** By run. One that this worker cannot serve has no shift. */
type Shifts = Map<string, Shift | undefined>;

function join(shop: Workshop, run: Run): Shift | undefined {
  if (serves(shop.self, run)) {
    say(`Working on ${run.name}`);
    return new Shift(shop, run);
  }
  const need = run.version === version ? `--partition I/${run.partitioning?.count}` : `version ${run.version}`;
  say(`Leaving ${run.name} to workers with ${need}`);
  return undefined;
}

async function tick(shop: Workshop, shifts: Shifts): Promise<void> {
  const { server, self, meter } = shop;
  const [members, runs] = [membersOn(server.redis), runsOn(server.redis)];
  const [present, running] = await Promise.all([members.read(), runs.read()]);
  shop.others = present.live.filter(({ id }) => id !== self.id);
  for (const run of running.live) if (!shifts.has(run.id)) shifts.set(run.id, join(shop, run));
  for (const [id, shift] of shifts) {
    if (running.live.some((run) => run.id === id)) continue;
    shifts.delete(id);
    await shift?.close();
    // Its consumers may have written keys since the submitter removed them.
    await removeKeys(server, prefixOf(id));
  }
  for (const run of running.lapsed) {
    await removeKeys(server, prefixOf(run.id));
    await runs.remove(run);
  }
  for (const member of present.lapsed) await members.remove(member);
  await members.renew({ ...self, requests: meter.total, rate: meter.read() });
}

export async function work({ cluster, connections, partition }: WorkerFlags, signal: AbortSignal): Promise<void> {
  const proxyRule = proxyRuleOf(process.env);
  const server = await connect(cluster);
  // Containers on different machines may share a name and a process id.
  const id = `${hostname()}-${process.pid}-${randomBytes(2).toString('hex')}`;
  const self = { id, version, connections, partition, lacksBrowser: false, busy: 0, requests: 0, rate: 0 };
  const parser = new ThreadedParser();
  const shop: Workshop = {
    server,
    self,
    others: [],
    parser,
    connections: new Semaphore(),
    meter: new Meter(),
    proxyRule,
  };
  const shifts: Shifts = new Map();
  const each = (act: (shift: Shift) => Promise<void>): Promise<unknown> =>
    Promise.all([...shifts.values()].map((shift) => shift && act(shift)));

  let [isJoined, trouble] = [false, ''];
  const report = (text: string): void => {
    if (text !== trouble) complain(text || `Redis at ${server.name} is back.`);
    trouble = text;
  };
  while (!signal.aborted) {
    await whileReachable(server, () => tick(shop, shifts)).then(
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
    await each((shift) => shift.finish());
    await membersOn(server.redis).remove(self);
    await each((shift) => shift.close());
  });
  await parser.close();
  server.redis.disconnect();
}
