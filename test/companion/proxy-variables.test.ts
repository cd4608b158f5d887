import { expect, onTestFinished, test } from 'vitest';
import { proxyRuleOf } from '../../companion/ports/proxy-variables.ts';
import { UndiciTransport } from '../../companion/ports/undici-transport.ts';
import { linksift } from '../support/cli.ts';
import { deadUrl, reply, serve, serveSelfSigned } from '../support/server.ts';
import { serveProxy } from './proxy-server.ts';

test.each([
  ['http://a.test/', '', 'plain.test'],
  ['https://a.test/', '', 'secure.test'],
  ['http://localhost:3000/', '', undefined],
  ['http://127.0.0.2/', '', undefined],
  ['http://[::1]/', '', undefined],
  ['http://a.test/', '*', undefined],
  ['http://www.a.test/', 'b.test, A.test', undefined],
  ['http://a.test/', '.a.test', undefined],
  ['http://data.test/', 'a.test', 'plain.test'],
  ['https://a.test/', 'a.test:443', undefined],
  ['http://a.test/', 'a.test:443', 'plain.test'],
  ['http://10.1.2.3/', 'fd00::/8,10.0.0.0/8', undefined],
  ['http://[fd00::1]/', 'fd00::1', undefined],
])('%s with NO_PROXY "%s" goes by %s', (url, NO_PROXY, proxy) => {
  const rule = proxyRuleOf({ http_proxy: 'plain.test:3128', HTTPS_PROXY: 'http://secure.test', NO_PROXY });
  expect(rule(new URL(url))?.hostname).toBe(proxy);
});

function sendBy(proxy) {
  const known = { 'inward.test': ['10.0.0.1'], 'here.test': ['127.0.0.1'] };
  const rule = proxyRuleOf({ HTTP_PROXY: proxy, HTTPS_PROXY: proxy });
  const transport = new UndiciTransport(async (hostname) => known[hostname] ?? [], undefined, rule);
  onTestFinished(() => transport.close());
  const request = { method: 'GET', headers: {}, timeoutMs: 20_000, reach: 'public', bodyLimit: () => 0 };
  return (url, changes) => transport.send({ ...request, url, ...changes }, new AbortController().signal);
}

test('the proxy gets the names that only it knows, and none that lead inward', async () => {
  const site = await serve({ '/': 'Home' });
  const secure = await serveSelfSigned();
  const proxy = await serveProxy();
  const send = sendBy(proxy.host);
  expect(await send(`http://far.test:${site.port}/`)).toMatchObject({ status: 200 });
  expect(await send(`https://far.test:${secure.port}/`)).toMatchObject({ cause: 'certificate' });
  expect(await send(`http://inward.test:${site.port}/`)).toEqual({ kind: 'guarded' });
  expect(await send(`http://here.test:${site.port}/`)).toEqual({ kind: 'guarded' });
  expect(await send(`http://here.test:${site.port}/`, { reach: 'private' })).toMatchObject({ status: 200 });
  expect(proxy.asked).toEqual([`GET http://far.test:${site.port}/`, `CONNECT far.test:${secure.port}`]);
});

async function proxyThat(onRequest, onConnect) {
  const { server, origin } = await serve({ '*': onRequest });
  server.on('connect', (_request, socket) => onConnect(socket.on('error', () => {})));
  return origin;
}

const ignore = () => {};

test.each([
  ['is down', deadUrl],
  ['wants a login', async () => (await serveProxy({ login: 'ann:other' })).host],
  ['cannot reach the site', () => proxyThat(reply(502), (socket) => socket.end('HTTP/1.1 502 No\r\n\r\n'))],
  ['is silent', () => proxyThat(ignore, ignore)],
])('a proxy that %s is blamed, and not the link', async (_name, proxy) => {
  const send = sendBy(await proxy());
  for (const url of ['http://far.test/', 'https://far.test/']) {
    expect(await send(url, { timeoutMs: 300 })).toEqual({ kind: 'failure', cause: 'proxy' });
  }
});

test('the command refuses a proxy that it cannot use, without repeating it', async () => {
  const variables = { https_proxy: 'socks5://ann:s3cret@127.0.0.1:1' };
  const { status, stderr } = await linksift(['crawl', (await serve()).url()], { variables });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^linksift: HTTPS_PROXY must name(?!.*s3cret)/)]);
});
