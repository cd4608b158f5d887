import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { expect, onTestFinished, test, vi } from 'vitest';
import { crawl } from '../../companion/crawl.ts';
import { UndiciTransport } from '../../companion/ports/undici-transport.ts';
import { parseRoute } from '../../companion/route.ts';
import { linksift, scratch } from '../support/cli.ts';
import { deadUrl, links, reply, serve } from '../support/server.ts';
import { cloaked, FETCH_ONLY, verdictIn } from './hacked-site.ts';
import { serveProxy } from './proxy-server.ts';

/** A key and a certificate for one name, which the command is made to trust. */
async function trusted(altName) {
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'Test' }], {
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [altName] }],
  });
  const path = join(scratch(), 'trusted.pem');
  writeFileSync(path, cert);
  vi.stubEnv('NODE_EXTRA_CA_CERTS', path);
  onTestFinished(() => vi.unstubAllEnvs());
  return { cert, key };
}

test('--proxy finds what only another address is shown, and its login goes nowhere else', async () => {
  const site = await serve({ '/': cloaked(({ headers }) => headers.via) });
  const proxy = await serveProxy({ login: 'ann:s3cr@t' });
  const args = ['check', site.url(), ...FETCH_ONLY];
  const without = await linksift(args);
  expect([without.status, verdictIn(without.stdout)]).toEqual([0, expect.stringContaining('one IP address only')]);

  const files = ['--json', 'report.json', '--html', 'report.html', '--db', 'crawl.db'];
  const { status, stdout, stderr, cwd, json } = await linksift([
    ...args,
    ...files,
    '--proxy',
    `http://ann:s3cr%40t@${proxy.host}`,
  ]);
  expect(status).toBe(1);
  expect(json('report.json').findings).toMatchObject([
    { kind: 'cloaking', evidence: { other: { audience: 'proxy' } } },
  ]);
  expect(stdout).not.toContain('one IP address only');
  expect(site.requests.filter(({ headers }) => headers.via && /bot|Android/.test(headers['user-agent']))).toEqual([]);
  const written = readdirSync(cwd).map((name) => readFileSync(join(cwd, name), 'latin1'));
  expect([stdout, stderr, JSON.stringify(site.requests), ...written].join()).not.toMatch(/s3cr|YW5uOnMzY3/);
});

test('a proxy may itself be https', async () => {
  const site = await serve({ '/': cloaked(({ headers }) => headers.via) });
  const proxy = await serveProxy({ tls: await trusted({ type: 7, ip: '127.0.0.1' }) });
  const url = `http://shop.localhost:${site.port}/`;
  expect((await linksift(['check', url, ...FETCH_ONLY, '--proxy', `https://${proxy.host}`])).status).toBe(1);
});

test.each([
  ['refuses the connection', async () => `http://ann:s3cret@${new URL(await deadUrl()).host}`],
  ['refuses the login', async () => `http://ann:s3cret@${(await serveProxy({ login: 'ann:other' })).host}`],
  ['wants a login', async () => `http://${(await serveProxy({ login: 'ann:other' })).host}`],
  ['Give the proxy as', async () => 'socks5://ann:s3cret@127.0.0.1:1'],
])('a proxy that cannot be used gets one line: %s', async (message, proxy) => {
  const site = await serve();
  const { status, stderr } = await linksift(['crawl', site.url(), ...FETCH_ONLY, '--proxy', await proxy()]);
  expect([status, site.requests, stderr]).toEqual([2, [], expect.stringMatching(/^linksift: .*\n$/)]);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('s3cret');
});

test('a crawl that began with a proxy is not resumed without one', async () => {
  const site = await serve({ '/': links('/a'), '/a': 'A' });
  const cwd = scratch();
  const args = ['crawl', site.url(), ...FETCH_ONLY];
  await linksift([...args, '--max-pages', '1', '--proxy', `http://${(await serveProxy()).host}`], { cwd });
  expect((await linksift([...args, '--resume'], { cwd })).stderr).toContain('began with --proxy');
});

test('the address guard holds through a proxy, and yields to an address that the user named', async () => {
  const [site, proxy] = [await serve({ '/': 'inside' }), await serveProxy()];
  const route = parseRoute({ proxy: `http://${proxy.host}`, resolve: ['named.test:127.0.0.1'] });
  const transport = new UndiciTransport(async () => ['127.0.0.1'], route);
  onTestFinished(() => transport.close());
  const request = { method: 'GET', headers: {}, timeoutMs: 20_000, reach: 'public', bodyLimit: () => 0 };
  const send = (origin, viaProxy) =>
    transport.send({ ...request, url: `${origin}:${site.port}/`, viaProxy }, new AbortController().signal);

  for (const scheme of ['http', 'https'])
    expect(await send(`${scheme}://inward.test`, true)).toEqual({ kind: 'guarded' });
  expect([proxy.asked, site.requests]).toEqual([[], []]);
  for (const viaProxy of [false, true])
    expect(await send('http://named.test', viaProxy)).toMatchObject({ status: 200 });
  expect(proxy.asked).toEqual([`CONNECT 127.0.0.1:${site.port}`]);
});

test('--resolve keeps the Host header and the TLS name, through a proxy too', async () => {
  const names = new Set();
  const server = createServer(await trusted({ type: 2, value: 'shop.test' }), (request, response) => {
    names.add(`${request.socket.servername} ${request.headers.host}`);
    (request.url.split('?')[0] === '/' ? cloaked(() => false) : reply(404))(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const host = `shop.test:${server.address().port}`;
  const proxy = await serveProxy();
  const route = [
    '--resolve',
    'Shop.test:127.0.0.1',
    '--resolve',
    'other.test:[::1]',
    '--proxy',
    `http://${proxy.host}`,
  ];
  const { status, stdout } = await linksift(['check', `https://${host}/`, ...FETCH_ONLY, ...route]);
  expect([status, [...names]]).toEqual([0, [`shop.test ${host}`]]);
  expect(verdictIn(stdout)).toContain('visitors from the proxy’s address');
});

test.each(['shop.test', 'shop.test:443:127.0.0.1', 'shop.test:origin.test', '127.0.0.2:127.0.0.1'])(
  'resolving by %s is refused',
  (text) => expect(() => parseRoute({ resolve: [text] })).toThrow('Give a host name and an address'),
);

test('the library takes a proxy and addresses too', async () => {
  const [site, proxy] = [await serve({ '/': cloaked(() => false) }), await serveProxy()];
  const { pages } = await crawl({
    startUrls: [`http://shop.test:${site.port}/`],
    render: 'off',
    proxy: `http://${proxy.host}`,
    resolve: ['shop.test:127.0.0.1'],
  });
  expect(pages).toMatchObject([{ status: 200, views: expect.arrayContaining(['proxy']) }]);
});
