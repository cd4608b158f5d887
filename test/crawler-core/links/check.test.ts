import { expect, test } from 'vitest';
import { MemoryStore } from '../../../crawler-core/model/memory-store.ts';
import { systemClock } from '../../../crawler-core/model/system-clock.ts';
import { plainParser } from '../../../crawler-core/page/parser.ts';
import { verdictOn } from '../../../crawler-core/report/verdict.ts';
import { checkPage } from '../../../crawler-core/workflows/browsing/check-page.ts';
import { checkLinks } from '../../../crawler-core/workflows/links/check.ts';
import { expand } from '../../../crawler-core/workflows/links/expand.ts';
import { fakeTransport } from '../../support/crawl.ts';

const LINK = 'https://a.test/notes';
const domains = { blocked: ['evil.test', 't.co'] };
const to = (location) => ({ status: 302, headers: { location } });

function platform(answer) {
  const hosts = new Set();
  const transport = fakeTransport((url, request) => {
    hosts.add(new URL(url).host);
    return answer(url, request);
  });
  return { hosts, transport, parser: plainParser, clock: systemClock };
}

async function verdictOf(ports) {
  const request = { links: [{ url: LINK, acts: false }], page: 'https://a.test/', domains };
  return (await checkLinks({ ...ports, store: new MemoryStore() }, request))[0];
}

test('a check follows no redirect into a blocked domain, not even that of a robots.txt', async () => {
  const ports = platform(() => to('https://www.evil.test/in'));
  expect(await verdictOf(ports)).toEqual({
    state: 'not-checked',
    message: expect.stringContaining('a domain that you blocked'),
    phrase: { key: 'skip.blocked-domain' },
    status: 302,
    endsAt: 'https://www.evil.test/in',
  });
  expect([...ports.hosts]).toEqual(['a.test']);
});

test.each([
  ['everybody', /./],
  ['a search robot', /Googlebot/],
])('nor does the check of a page that sends %s there', async (_name, agent) => {
  const ports = platform((_url, { headers }) =>
    agent.test(headers['user-agent']) ? to('https://evil.test/') : 'Notes',
  );
  const { report } = await checkPage(ports, { url: LINK, reading: undefined, domains, robotWalls: {} });
  expect(verdictOn(report, LINK)).toMatchObject({ outcome: 'found', message: expect.stringContaining('evil.test') });
  expect([...ports.hosts]).toEqual(['a.test']);
});

test('nor does Expand', async () => {
  const ports = platform(() => to('https://t.co/b'));
  expect(await expand('https://bit.ly/a', ports, domains.blocked)).toBe('https://t.co/b');
  await expect(expand('https://t.co/b', ports, domains.blocked)).rejects.toThrow('you blocked its domain');
  expect([...ports.hosts]).toEqual(['bit.ly']);
});

test.each([
  ['offline', 'not-checked'],
  ['browser', 'unverified'],
])('a link that fails for the cause “%s” is %s', async (cause, state) => {
  const transport = { resolve: async () => [], send: async () => ({ kind: 'failure', cause }) };
  const clock = { ...systemClock, after: (ms, run) => systemClock.after(Math.min(ms, 5), run) };
  expect(await verdictOf({ transport, clock, parser: plainParser })).toMatchObject({ state });
});

test.each([
  ['a page', 'Notes', 'fine'],
  ['an empty shell', '<div id="root"></div><script src="/app.js"></script>', 'not-checked'],
  ['a redirect with no target', { status: 302 }, 'unverified'],
])('%s is %s', async (_name, answer, state) => {
  expect(await verdictOf(platform((url) => (url === LINK ? answer : undefined)))).toMatchObject({ state });
});

test.each(['/login?next=/notes', '/konto', 'https://id.b.test/start'])(
  'a redirect to a login page at %s is unverified',
  async (location) => {
    const form =
      '<title>Anmelden</title><form method="post"><input name="user"><input type="password" name="word"></form>';
    const answers = { [LINK]: to(location), [new URL(location, LINK)]: form };
    expect(await verdictOf(platform((url) => answers[url]))).toMatchObject({
      state: 'unverified',
      message: expect.stringContaining('login'),
    });
  },
);

test('a bot wall that answers 200 is not fine', async () => {
  const wall =
    '<title>Just a moment...</title><p>Checking your browser. Verify you are human.</p><script src="/cdn-cgi/challenge-platform/h/b/orchestrate/chl_page/v1"></script>';
  expect(await verdictOf(platform((url) => (url === LINK ? wall : undefined)))).toMatchObject({ state: 'unverified' });
});

test('a page that the site also gives for invented addresses is broken, though it answers 200', async () => {
  const sorry = '<title>Not found</title><h1>Page not found</h1><p>Sorry, we could not find that page.</p>';
  const home = '<title>Quay</title><h1>Quay</h1><p>Tides, moorings and fees of the harbour.</p>';
  const ports = platform((url) => (url.endsWith('.txt') ? undefined : url === 'https://a.test/' ? home : sorry));
  expect(await verdictOf(ports)).toMatchObject({ state: 'broken', status: 200 });
});
