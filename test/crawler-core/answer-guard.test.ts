import { expect, test } from 'vitest';
import { AnswerGuard } from '../../crawler-core/workflows/browsing/answer-guard.ts';
import { crawlSite, fakeTransport } from '../support/crawl.ts';
import { links } from '../support/server.ts';

const SITE = 'https://site.test/';

/** `spaces` says where names lie, and may change. The others are public. */
async function crawl(spaces, answer, options = {}) {
  const seen = new Map();
  const asked = [];
  const inner = fakeTransport((url) => {
    const { hostname } = new URL(url);
    seen.set(hostname, spaces[hostname] ?? 'public');
    asked.push(url);
    return answer(url);
  });
  const guard = new AnswerGuard(inner, seen, [SITE]);
  const transport = { send: (...args) => guard.send(...args), resolve: inner.resolve };
  const result = await crawlSite(options.start ?? SITE, { transport, ...options.crawl });
  return { ...result, askedOf: (host) => asked.filter((url) => url.includes(`//${host}/`)) };
}

const home =
  (...hrefs) =>
  (url) =>
    url === SITE ? links(...hrefs) : undefined;

test.each([false, true])('a private host is asked for robots.txt alone (rules ignored: %s)', async (ignoreRobots) => {
  const inward = ['https://nas.test/a', 'https://nas.test/b'];
  const result = await crawl({ 'nas.test': 'private' }, home(...inward), { crawl: { ignoreRobots } });
  expect(result.askedOf('nas.test')).toEqual(['https://nas.test/robots.txt']);
  expect([result.skipped['private-address'], result.found]).toEqual([inward, []]);
});

test('a robots.txt cannot send the first request elsewhere', async () => {
  const onward = { status: 302, headers: { location: 'https://nas.test/restart' } };
  const { askedOf } = await crawl({ 'nas.test': 'private' }, (url) => (url.endsWith('.txt') ? onward : 'Home'));
  expect(askedOf('nas.test')).toEqual(['https://nas.test/robots.txt']);
});

test('a private start opens private names, but no link-local one and no address that is written out', async () => {
  const spaces = { 'site.test': 'private', 'nas.test': 'private', 'cloud.test': 'link-local' };
  const { found, skipped } = await crawl(spaces, home('https://nas.test/a', 'https://cloud.test/', 'http://10.0.0.1/'));
  expect(found).toEqual(['broken-link https://nas.test/a']);
  expect(skipped['private-address']).toEqual(['http://10.0.0.1/', 'https://cloud.test/']);
});

test('a public start cannot be pointed inward later', async () => {
  const spaces = {};
  const { askedOf } = await crawl(spaces, (url) => {
    spaces['site.test'] = 'private';
    return url === SITE ? links('/admin') : undefined;
  });
  expect(askedOf('site.test')).toEqual([`${SITE}robots.txt`, SITE]);
});

test.each([
  ['private', ['broken-link /a']],
  ['public', []],
])('the links of a %s page are checked with its rights', async (space, expected) => {
  const options = { start: 'https://nas.test/a', crawl: { mode: 'check', foundOn: SITE } };
  expect((await crawl({ 'site.test': space, 'nas.test': 'private' }, home(), options)).found).toEqual(expected);
});
