/** The connection to Redis, and the optional packages behind it. */
import { isIP } from 'node:net';
import type * as BullMq from 'bullmq';
import type { Redis, RedisOptions } from 'ioredis';
import { decodePercent } from '../../crawler-core/urls/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { withoutBrackets } from '../ports/proxy-variables.ts';
import { keyPrefixOf } from './protocol.ts';

export interface Server {
  redis: Redis;
  bull: typeof BullMq;
  /** The server's address without the login, which is safe to print. */
  name: string;
}

const CONNECT_MS = 10_000;
const RECONNECT_MS = 500;

const ERROR_EXPLANATIONS: [sign: RegExp, problem: string][] = [
  [/ECONNREFUSED/, 'it refuses the connection'],
  [/ENOTFOUND|EAI_AGAIN/, 'its name does not resolve'],
  [/ETIMEDOUT/, 'it does not answer'],
  [/NOAUTH/, 'it wants a password'],
  [/WRONGPASS/, 'it turned down the user or password'],
  [/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/, 'its certificate is not trusted (name your authority in NODE_EXTRA_CA_CERTS)'],
  [/cluster mode/, 'it is part of a Redis Cluster, and Linksift needs a single server (cluster-enabled no)'],
  [/ECONNRESET|Connection is closed/, 'it hung up (redis:// is plain, and rediss:// is TLS)'],
];

function parseAddress(text: string): { name: string; options: RedisOptions } {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname + url.search + url.hash)) {
    // The text is not repeated, as it may hold a password.
    throw new UserError('Give the cluster as redis://[USER:PASSWORD@]HOST[:PORT][/DB], or as rediss://… for TLS.');
  }
  const host = withoutBrackets(url.hostname);
  const options = {
    host,
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decodePercent(url.username) || undefined,
    password: decodePercent(url.password) || process.env.LINKSIFT_REDIS_PASSWORD,
    tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
  };
  return { name: `${url.protocol}//${url.host}`, options };
}

/** Fails at once if the server cannot be used. Later, commands wait for it to come back. */
export async function connect(address: string): Promise<Server> {
  const { name, options } = parseAddress(address);
  const [bull, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]).catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new UserError(
      'A cluster needs two more packages. Where Linksift is installed, run: npm install bullmq ioredis',
    );
  });
  const redis = new Redis({
    ...options,
    lazyConnect: true,
    connectTimeout: CONNECT_MS,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    const info = await new Promise<string>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('ETIMEDOUT')), CONNECT_MS);
      redis.on('error', reject);
      redis
        .connect()
        .then(() => redis.info())
        .then(resolve, reject);
    });
    // Redis Cluster is refused, as a crawl's keys are used together and would be in different hash slots.
    if (/^cluster_enabled:1/m.test(info)) throw new Error('cluster mode');
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    const problem = ERROR_EXPLANATIONS.find(([sign]) => sign.test(`${code} ${message}`))?.[1] ?? message;
    const said = options.password ? problem.replaceAll(options.password, '…') : problem;
    throw new UserError(`Cannot use Redis at ${name}: ${said}.`);
  } finally {
    clearTimeout(timer);
  }
  return { redis, bull, name };
}

export async function removeRunKeys({ redis }: Server, runId: string): Promise<void> {
  for await (const keys of redis.scanStream({ match: `${keyPrefixOf(runId)}:*`, count: 1000 })) {
    if (keys.length > 0) await redis.unlink(keys);
  }
}

/** Stops waiting for `work` when the connection is lost, so that a process can still be stopped then. */
export async function whileReachable({ redis }: Server, work: () => Promise<unknown>): Promise<void> {
  if (redis.status !== 'ready') return;
  await new Promise((resolve, reject) => {
    redis.once('close', resolve);
    work()
      .then(resolve, reject)
      .finally(() => redis.off('close', resolve));
  });
}

/** Whether Redis refused a command, as when it is out of memory. A server that is still loading will recover. */
export const isRefusal = (error: unknown): error is Error =>
  error instanceof Error && error.name === 'ReplyError' && !error.message.startsWith('LOADING');
