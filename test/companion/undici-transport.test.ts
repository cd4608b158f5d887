import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import tls from 'node:tls';
import zlib from 'node:zlib';
import { generate } from 'selfsigned';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { UndiciTransport } from '../../companion/ports/undici-transport.ts';
import { transportContract } from '../contracts/transport.ts';
import { authority } from '../support/authority.ts';
import { linksift, scratch } from '../support/cli.ts';
import { links, reply, serve, serveHttp2 } from '../support/server.ts';

// NODE_EXTRA_CA_CERTS is read only when Node starts.
const [{ ca }, { connect }] = [await authority(), tls];
vi.spyOn(tls, 'connect').mockImplementation((options) => connect({ ...options, ca }));

const transport = new UndiciTransport(async (hostname) => (hostname.endsWith('.test') ? ['127.0.0.1'] : []));
afterAll(() => transport.close());

const send = ({ limit = 1000, abortAfterMs = 600_000, ...request }) =>
  transport.send(
    { method: 'GET', headers: {}, timeoutMs: 20_000, reach: 'private', ...request, bodyLimit: () => limit },
    AbortSignal.timeout(abortAfterMs),
  );

transportContract(send);

test('a public request does not reach a name that resolves inward, even over an open connection', async () => {
  const site = await serve({ '/': 'secret' });
  const url = `http://inward.test:${site.port}/`;
  expect(await send({ url })).toMatchObject({ status: 200 });
  expect(await send({ url, reach: 'public' })).toEqual({ kind: 'guarded' });
  expect(site.requests).toHaveLength(1);
});

test('no more connections are opened than a host is allowed', async () => {
  const site = await serve({ '/': 'hello' });
  let connections = 0;
  site.server.on('connection', () => connections++);
  await Promise.all([1, 2, 3, 4].map(() => send({ url: site.url(), connections: 2 })));
  expect(connections).toBe(2);
});

test('one connection serves pages, HEAD requests and small unread bodies', async () => {
  const site = await serve({ '/': reply(200, { 'content-length': 5 }, 'hello') });
  let connections = 0;
  site.server.on('connection', () => connections++);
  for (const changes of [{}, { method: 'HEAD' }, { limit: 0 }, {}]) await send({ url: site.url(), ...changes });
  expect(connections).toBe(1);
});

test('an answer that is not HTTP is named so', async () => {
  const site = await serve({ '/': ({ socket }) => socket.end('220 mail ready\r\n') });
  expect(await send({ url: site.url() })).toEqual({ kind: 'failure', cause: 'protocol' });
});

const PAGE = '<p>Plain text after all, and enough of it to be no empty stream';

test.each([
  ['gzip', PAGE, '', 'encoding'],
  ['br', PAGE, '', 'encoding'],
  ['compress', zlib.gzipSync(PAGE), '', 'encoding'],
  ['base64', btoa(PAGE), '', 'encoding'],
  ['UTF-8', PAGE, PAGE, undefined],
  ['none, gzip', zlib.gzipSync(PAGE), PAGE, undefined],
  ['plain', PAGE, PAGE, undefined],
  zlib.zstdCompressSync ? ['zstd', zlib.zstdCompressSync(PAGE), PAGE, undefined] : ['zstd', '\0', '', 'encoding'],
])('a body labelled %s is read only if it can be', async (coding, body, text, cut) => {
  const site = await serve({ '/': reply(200, { 'content-encoding': coding }, body) });
  const answer = await send({ url: site.url() });
  expect([answer.status, Buffer.from(answer.body).toString(), answer.cut]).toEqual([200, text, cut]);
});

test('a missing intermediate certificate is told from a bad certificate', async () => {
  const issue = (value, options) =>
    generate([{ name: 'commonName', value }], { keyType: 'ec', algorithm: 'sha256', ...options });
  const middle = await issue('Left out', { extensions: [{ name: 'basicConstraints', cA: true }] });
  const signed = { ca: { key: middle.private, cert: middle.cert } };
  const causeFor = async (name, options) => {
    const extensions = [{ name: 'subjectAltName', altNames: [{ type: 2, value: name }] }];
    const { cert, private: key } = await issue(name, { extensions, ...options });
    const site = await serveHttp2({}, { cert, key, allowHTTP1: true });
    return (await send({ url: `https://shop.test:${site.port}/` })).cause;
  };
  const expired = { notBeforeDate: new Date('2020-01-01'), notAfterDate: new Date('2021-01-01') };
  expect(await causeFor('shop.test', signed)).toBe('incomplete-chain');
  expect(await causeFor('other.test', signed)).toBe('certificate');
  expect(await causeFor('shop.test', { ...signed, ...expired })).toBe('certificate');
  expect(await causeFor('shop.test', {})).toBe('certificate');
});

test('a sloppy server is asked twice only once, and stays behind the guard', async () => {
  const site = await serve({ '/': ({ socket }) => socket.end('HTTP/1.1 200 OK\njunk\n\nok') });
  const url = `http://inward.test:${site.port}/`;
  expect([await send({ url }), await send({ url })]).toMatchObject([{ status: 200 }, { status: 200 }]);
  expect(await send({ url, reach: 'public' })).toEqual({ kind: 'guarded' });
  expect(site.requests).toHaveLength(3);
});

test.each([
  ['hangs up', ({ socket }) => socket.destroy()],
  ['answers 505', reply(505)],
])('a server that %s unless it is asked in HTTP/2 is read', async (_name, refuse) => {
  const route = (request, response) => (request.httpVersion === '2.0' ? reply(200) : refuse)(request, response);
  const site = await serveHttp2({ '/': route }, { allowHTTP1: true });
  expect(await send({ url: site.url() })).toMatchObject({ status: 200 });
});

test('an HTTP/2 server may be silent, or have a certificate for another name', async () => {
  const site = await serveHttp2({ '/': () => {} });
  expect(await send({ url: `https://other.test:${site.port}/` })).toEqual({ kind: 'failure', cause: 'certificate' });
  expect(await send({ url: site.url(), timeoutMs: 300 })).toEqual({ kind: 'failure', cause: 'timeout' });
  await expect(send({ url: site.url(), abortAfterMs: 100 })).rejects.toThrow();
});

test('an HTTP/2 body that is cancelled is cut', async () => {
  const site = await serveHttp2({
    '/': ({ stream }, response) => response.write('start', () => stream.session.destroy()),
  });
  expect(await send({ url: site.url() })).toMatchObject({ status: 200, cut: 'broken' });
});

test('a sloppy server that hangs up in mid-head has dropped the connection', async () => {
  const site = await serve({ '/': ({ socket }) => socket.end('HTTP/1.1 200 OK\njunk\nServ') });
  expect(await send({ url: site.url() })).toEqual({ kind: 'failure', cause: 'reset' });
});

test('a handshake goes on without secure renegotiation', async () => {
  // A TLS 1.2 ServerHello with no extensions. Node cannot be such a server, so this one then hangs up.
  const hello = Buffer.from(`160303002a020000260303${'01'.repeat(32)}00c02f00`, 'hex');
  const server = createServer((socket) => socket.on('error', () => {}).once('data', () => socket.end(hello)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  expect(await send({ url: `https://127.0.0.1:${server.address().port}/` })).toMatchObject({ cause: 'reset' });
});

test('the command crawls a site that speaks only HTTP/2, by an authority that it is given', async () => {
  const site = await serveHttp2({ '/': links('/a', '/gone'), '/a': 'A' });
  const path = join(scratch(), 'ca.pem');
  writeFileSync(path, ca);
  vi.stubEnv('NODE_EXTRA_CA_CERTS', path);
  onTestFinished(() => vi.unstubAllEnvs());
  const { json } = await linksift(['crawl', site.url(), '--checks', 'links', '--render', 'off', '--json', 'a.json']);
  expect(json('a.json').findings).toMatchObject([{ kind: 'broken-link', url: site.url('/gone') }]);
});
