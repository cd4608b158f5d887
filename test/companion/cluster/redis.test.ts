import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { generate } from 'selfsigned';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HostLeases } from '../../../companion/cluster/host-leases.ts';
import { linksift, scratch } from '../../support/cli.ts';
import { startCluster, startWorker } from '../../support/cluster.ts';
import { freePort } from '../../support/redis.mjs';
import { links, serve } from '../../support/server.ts';
import { LINKS_ONLY } from '../../support/web.ts';

test('with Redis unreachable there is one error, and no crawl is begun', async () => {
  const address = `127.0.0.1:${await freePort()}`;
  for (const command of [['crawl', 'http://127.0.0.1:1/', '--db', 'crawl.db'], ['worker']]) {
    const { cwd, ...result } = await linksift([...command, '--cluster', `redis://:hush@${address}`]);
    expect(result).toMatchObject({
      status: 2,
      stdout: '',
      stderr: `linksift: Cannot use Redis at redis://${address}: it refuses the connection.\n`,
    });
    expect(existsSync(join(cwd, 'crawl.db'))).toBe(false);
  }
});

test('a Redis Cluster is refused at the start', async () => {
  const { url } = await startCluster('--cluster-enabled', 'yes', '--cluster-port', await freePort());
  for (const command of [['crawl', (await serve()).url()], ['worker']]) {
    expect(await linksift([...command, '--cluster', url])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is part of a Redis Cluster'),
    });
  }
});

test('TLS and a password work, and the password is never printed', async () => {
  const [folder, port] = [scratch(), await freePort()];
  const extensions = [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }];
  const pems = await generate([{ name: 'commonName', value: '127.0.0.1' }], { algorithm: 'sha256', extensions });
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  writeFileSync(cert, pems.cert);
  writeFileSync(key, pems.private);
  await startCluster(
    ...['--tls-port', port, '--tls-cert-file', cert, '--tls-key-file', key],
    ...['--tls-auth-clients', 'no', '--requirepass', 'hush/hush'],
  );
  const url = `rediss://:hush%2Fhush@127.0.0.1:${port}/2`;
  const untrusting = linksift(['status', '--cluster', url]);
  vi.stubEnv('NODE_EXTRA_CA_CERTS', cert);
  onTestFinished(() => vi.unstubAllEnvs());

  const site = await serve({ '/': links('/gone') });
  const [worker, ...results] = await Promise.all([
    startWorker(url),
    linksift(['crawl', site.url(), ...LINKS_ONLY, '--cluster', url]),
    untrusting,
    linksift(['status', '--cluster', url.replace('%2F', '')]),
    linksift(['status', '--cluster', url.replace('%2F', '/')]),
  ]);
  worker.child.kill('SIGTERM');
  expect(results).toMatchObject([
    { status: 1, stdout: expect.stringContaining('/gone') },
    { status: 2, stderr: expect.stringContaining('its certificate is not trusted') },
    { status: 2, stderr: expect.stringContaining('it turned down the user or password') },
    { status: 2, stderr: expect.stringContaining('Give the cluster as') },
  ]);
  expect(JSON.stringify([...results, await worker.ended])).not.toContain('hush');
});

test('without the optional packages, --cluster says how to install them', () => {
  const folder = scratch();
  cpSync('dist/node', join(folder, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(folder, 'node_modules'));
  for (const name of readdirSync('node_modules').filter((each) => each !== 'bullmq' && each !== 'ioredis')) {
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name), 'junction');
  }
  const args = ['dist/cli.js', 'crawl', 'http://127.0.0.1:1/', '--cluster', 'redis://127.0.0.1:1'];
  expect(spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^linksift: .*npm install bullmq ioredis\n$/),
  });
});

test('a host’s connections are leased across workers, and its Retry-After holds for all', async () => {
  const { redis } = await startCluster();
  const [one, other] = [new HostLeases(redis, 'crawl'), new HostLeases(redis, 'crawl')];
  const take = (leases, host = 'a.test') => leases.take(host, { connections: 2, pauseMs: 0 }, 600_000);
  const [first, second] = [await take(one), await take(other)];
  expect(await take(other)).toHaveProperty('waitMs');
  expect(await take(other, 'b.test')).toHaveProperty('release');
  first.release();
  const third = await take(other);
  second.release({ kind: 'answer', status: 429, headers: { 'retry-after': '60' }, setCookies: [] });
  third.release();
  expect(await take(one)).toHaveProperty('waitMs');
});
