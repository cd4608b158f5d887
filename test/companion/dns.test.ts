import { expect, test, vi } from 'vitest';
import { cachedDns, parseHosts, systemQuery } from '../../companion/ports/dns.ts';
import { codedError, failureOf } from '../../companion/ports/failures.ts';
import { UndiciTransport } from '../../companion/ports/undici-transport.ts';

test.each([[['192.0.2.1']], [[]]])('the answer %j is shared, and kept for its TTL', async (addresses) => {
  let now = 0;
  const query = vi.fn(async () => ({ addresses, ttlSeconds: 30 }));
  const resolve = cachedDns(query, () => now);
  expect(await Promise.all([resolve('a.test'), resolve('a.test')])).toEqual([addresses, addresses]);
  now = 29_999;
  await resolve('a.test');
  expect(query).toHaveBeenCalledTimes(1);
  now = 30_000;
  await resolve('a.test');
  expect(query).toHaveBeenCalledTimes(2);
});

test('addresses and names under localhost need no resolver', async () => {
  const resolve = cachedDns();
  expect([await resolve('[::1]'), await resolve('shop.localhost')]).toEqual([['::1'], ['127.0.0.1', '::1']]);
});

const failWith = (code) => () => Promise.reject(codedError(code));

test.each([
  ['shop.example.com', 'ECONNREFUSED', false, 'offline'],
  ['shop.example.com', 'ESERVFAIL', false, 'offline'],
  ['shop.example.com', 'ESERVFAIL', true, 'dns'],
  ['shop.example.com', 'ENOTFOUND', false, 'dns'],
  ['shop.test', 'ECONNREFUSED', false, 'dns'],
])('%s, for which the resolver gives %s (it knows others: %s), fails as %s', async (name, code, knowsOthers, cause) => {
  const fail = failWith(code);
  const resolver = { resolve4: fail, resolve6: fail, resolveNs: knowsOthers ? async () => ['ns.test'] : fail };
  const transport = new UndiciTransport(cachedDns(systemQuery(resolver, failWith('EAI_AGAIN'))));
  const request = { url: `http://${name}/`, method: 'GET', headers: {}, timeoutMs: 5000, reach: 'public' };
  expect(await transport.send(request, new AbortController().signal)).toEqual({ kind: 'failure', cause });
  expect(await transport.resolve(name)).toEqual([]);
  await transport.close();
});

test('no route to the internet is our fault, and none to a private address is not', () => {
  const causeAt = (host) => failureOf(codedError('ENETUNREACH'), host).cause;
  expect(['example.com', '93.184.215.14', '[2606:2800::1]', '10.0.0.1', 'a.test'].map(causeAt).join()).toBe(
    'offline,offline,offline,network,network',
  );
});

test('a hosts file is read with its comments, aliases and line ends', () => {
  const hosts = parseHosts(
    '# staging\r\n192.0.2.1\tShop.test www.shop.test # old.test\r\n2001:db8::1 shop.test\nnonsense here',
  );
  expect(Object.fromEntries(hosts)).toEqual({
    'shop.test': ['192.0.2.1', '2001:db8::1'],
    'www.shop.test': ['192.0.2.1'],
  });
});
