import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Dispatcher } from '../../../companion/cluster/dispatcher.ts';
import { connect } from '../../../companion/cluster/redis.ts';
import { runRegistry } from '../../../companion/cluster/registry.ts';
import { version } from '../../../package.json' with { type: 'json' };
import { linksift } from '../../support/cli.ts';
import { startCluster } from '../../support/cluster.ts';
import { links, serve } from '../../support/server.ts';
import { interlinked, LINKS_ONLY, reportOf, serveWeb } from '../../support/web.ts';
import { HONEST, page } from '../hacked-site.ts';
import { serveProxy } from '../proxy-server.ts';

test('three workers give one process’s report on 20 hosts, by either assignment, and keep its manners', async () => {
  const web = await serveWeb(20, (...args) => sleep(10).then(() => interlinked(...args)));
  const cluster = await startCluster();
  const crawl = ['crawl', ...web.starts, ...LINKS_ONLY, '--concurrency', '2'];
  const [alone] = await Promise.all([
    reportOf(crawl),
    ...[1, 2, 3].map((index) => cluster.worker('--connections', '2', '--partition', `${index}/3`)),
  ]);
  expect(alone.findings).toHaveLength(80);
  const asked = web.takeLog().urls;

  let before = [0, 0, 0];
  const pins = [1, 2, 3].flatMap((index) => ['--pin', `${new URL(web.starts[index]).host}=${index}`]);
  for (const assignment of [[], ['--partitions', '3', ...pins]]) {
    expect(await reportOf([...crawl, '--cluster', cluster.url, ...assignment])).toEqual(alone);
    const log = web.takeLog();
    // Which good page is asked for again at the end depends on the order of the answers.
    expect(new Set(log.urls)).toEqual(new Set(asked));
    expect(log.urls.length).toBeLessThan(1.25 * asked.length);
    expect(log.mostSockets).toBeLessThanOrEqual(2);
    await expect.poll(() => cluster.redis.keys('*')).toEqual(['linksift:workers']);
    const made = (await cluster.status()).workers.map(({ requests }) => requests);
    expect(made.map((count, index) => count > before[index])).toEqual([true, true, true]);
    before = made;
  }
});

test('orders that pile up while there is no worker still reach the host a pause apart', async () => {
  const web = await serveWeb(1, (path) => (path === '/' ? links('/1', '/2', '/3', '/4') : undefined));
  const cluster = await startCluster();
  const urls = ['1', '2', '3', '4'].map((path) => web.starts[0] + path);
  const checking = linksift([
    'check',
    ...urls,
    ...LINKS_ONLY,
    '--ignore-robots',
    '--delay',
    '150',
    '--cluster',
    cluster.url,
  ]);
  await expect
    .poll(async () => (await cluster.status()).crawls[0]?.queues[0])
    .toEqual({ name: 'fetch', waiting: 4, active: 0 });
  const { stdout } = await linksift(['status', '--cluster', cluster.url]);
  expect(stdout).toMatch(/^0 workers\n1 crawl\n.*\n +fetch: 4 waiting, 0 active/);
  const worker = await cluster.worker();

  expect(await checking).toMatchObject({ status: 1, stderr: expect.stringContaining('Waiting for a worker') });
  const log = web.takeLog();
  expect(log.urls).toHaveLength(4);
  expect(log.leastGapMs).toBeGreaterThanOrEqual(149);
  worker.child.kill('SIGTERM');
  expect((await worker.ended).status).toBe(0);
  expect(await cluster.redis.keys('linksift:workers')).toEqual([]);
});

test('--resolve, --proxy and credentials hold on a worker', async () => {
  const [cluster, other, proxy] = await Promise.all([startCluster(), serve({ '/': '' }), serveProxy({ login: 'p:w' })]);
  const site = await serve({ '/': page('The bakery', HONEST + links(other.url())) });
  await cluster.worker();
  const route = ['--resolve', 'site.test:127.0.0.1', '--proxy', `http://p:w@${proxy.host}`, '--auth', 'ann:secret'];
  await reportOf(['crawl', `http://site.test:${site.port}/`, '--render', 'off', ...route, '--cluster', cluster.url]);
  const { headers } = site.requests.find(({ path }) => path === '/');
  expect(headers).toMatchObject({ host: `site.test:${site.port}`, authorization: `Basic ${btoa('ann:secret')}` });
  expect(other.paths()).toContain('/');
  expect(other.requests.filter((request) => request.headers.authorization)).toEqual([]);
  // The first is the submitter's trial.
  expect(proxy.asked.length).toBeGreaterThan(1);
});

test('a worker keeps to an order’s reach', async () => {
  const [cluster, site] = await Promise.all([startCluster(), serve({ '/': '' })]);
  const [server] = await Promise.all([connect(cluster.url), cluster.worker()]);
  const run = { id: 'crawl:run', crawl: 'crawl', version, name: 'site', leaseMs: 30_000, resolve: [] };
  const dispatcher = new Dispatcher(server, run);
  onTestFinished(() => dispatcher.close().then(() => server.redis.disconnect()));
  await runRegistry(server.redis).renew(run);
  const url = `http://localhost:${site.port}/`;
  const ask = (reach) => {
    const request = { url, method: 'GET', headers: {}, timeoutMs: 30_000, reach };
    const order = { request, url, purpose: 'visit', extras: {}, limits: { connections: 1, pauseMs: 0 } };
    return dispatcher.call('fetch', url, order, new AbortController().signal);
  };
  expect((await ask('public')).reply).toEqual({ kind: 'guarded' });
  expect(site.paths()).toEqual([]);
  expect((await ask('private')).reply.status).toBe(200);
});
