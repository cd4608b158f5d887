// What the tests' browsers cannot be made to say on loopback.
import { expect, test } from 'vitest';
import { noteAddress, seenSpaces } from '../../extension/background/addresses.ts';
import { causeOf } from '../../extension/background/failures.ts';

test.each([
  ['net::ERR_TUNNEL_CONNECTION_FAILED', true, 'proxy'],
  ['NS_ERROR_PROXY_CONNECTION_REFUSED', true, 'proxy'],
  ['net::ERR_BLOCKED_BY_ADMINISTRATOR', true, 'browser'],
  ['net::ERR_INTERNET_DISCONNECTED', true, 'offline'],
  ['NS_ERROR_OFFLINE', true, 'offline'],
  ['NS_ERROR_UNKNOWN_HOST', false, 'offline'],
  ['NS_ERROR_UNKNOWN_HOST', true, 'dns'],
  ['net::ERR_CONNECTION_REFUSED', false, 'refused'],
])('%s (online: %s) has the cause %s', (error, isOnline, cause) => {
  expect(causeOf(error, 'https://example.org/', isOnline)).toBe(cause);
});

test.each([
  ['the host', {}, 'private'],
  ['a proxy', { proxyInfo: { type: 'http' } }, 'public'],
  ['the cache', { fromCache: true }, undefined],
])('a private address in an answer from %s', (_name, more, space) => {
  seenSpaces.clear();
  noteAddress({ url: 'https://a.test/', ip: '10.0.0.1', ...more });
  expect(seenSpaces.get('a.test')).toBe(space);
});
