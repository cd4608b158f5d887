import { expect, onTestFinished, test, vi } from 'vitest';
import { retryAfterMs } from '../../../crawler-core/crawl/fetch/retry.ts';
import { crawlSite } from '../../support/crawl.ts';
import { deadUrl, file, handle, inTurn, links, redirect, reply, serve, serveSelfSigned } from '../../support/server.ts';

const reset = ({ socket }) => socket.resetAndDestroy();
const WALL = '<title>Just a moment</title><p>Verify you are human to continue.</p>';

/** Crawls a page whose one link is answered by `route`. */
async function linkTo(route, path = '/x', options = {}) {
  const site = await serve({ '/': links(path), [path]: route });
  const report = await crawlSite(site.url(), options);
  return { ...report, asked: site.requests.filter((request) => request.path === path) };
}

test.each([404, 405, 500])('a link whose HEAD answers %i and whose GET answers 200 is fine', async (status) => {
  const route = (request, response) =>
    handle(request.method === 'HEAD' ? reply(status) : file('application/pdf', '%PDF'), request, response);
  const { found, asked } = await linkTo(route, '/paper.pdf');
  expect([found, asked.map(({ method }) => method)]).toEqual([[], ['HEAD', 'GET']]);
});

test('a file that HEAD finds is not downloaded', async () => {
  const { asked } = await linkTo(file('application/zip', 'PK'), '/all.zip');
  expect(asked.map(({ method }) => method)).toEqual(['HEAD']);
});

test.each([
  ['text/html', { 'cut-short': ['/x'] }],
  ['audio/mpeg', {}],
])('an endless %s body is not broken, and the crawl ends', async (type, skipped) => {
  const endless = (_request, response) => {
    response.writeHead(200, { 'content-type': type });
    const timer = setInterval(() => response.write('more '), 5);
    response.on('close', () => clearInterval(timer));
  };
  const report = await linkTo(endless, '/x', { timeoutMs: 2000 });
  expect([report.found, report.skipped]).toEqual([[], skipped]);
});

test('a link is requested and reported as written', async () => {
  const { found, asked } = await linkTo(reply(404), '/find?z=1&a=%252F');
  expect([found, asked.length]).toEqual([['broken-link /find?z=1&a=%252F'], 2]);
});

test.each([
  ['a 503', reply(503)],
  ['a 502', reply(502)],
  ['a reset', reset],
  [
    'a body that breaks off',
    (_request, response) => response.writeHead(200, { 'content-length': 99 }).write('<p>', () => response.destroy()),
  ],
  ['a 403 that sets a cookie', reply(403, { 'set-cookie': 'seen=1' })],
])('%s that passes is no finding', async (_name, trouble) => {
  const { found, skipped, asked } = await linkTo(inTurn(trouble, 'Fine'));
  expect([found, skipped, asked.length]).toEqual([[], {}, 2]);
});

test.each([
  ['seconds', { 'retry-after': '30' }],
  ['a date', { date: 'Wed, 21 Oct 2015 07:28:00 GMT', 'retry-after': 'Wed, 21 Oct 2015 07:28:30 GMT' }],
])('Retry-After in %s is waited for', async (_name, headers) => {
  const { found, sent } = await linkTo(inTurn(reply(429, headers), 'Fine'));
  const [first, second] = sent.filter(({ url }) => url.endsWith('/x'));
  expect(found).toEqual([]);
  expect(second.at - first.at).toBeGreaterThanOrEqual(30_000);
});

test.each([
  ['Sun, 06 Nov 1994 08:49:37 GMT', 37_000],
  ['Sunday, 06-Nov-94 08:49:37 GMT', 37_000],
  ['Sun Nov  6 08:49:37 1994', 37_000],
  ['1.5', 1500],
  ['30, 30', 30_000],
  ['soon', undefined],
])('Retry-After: %s asks for %s ms, in any time zone', (value, ms) => {
  vi.stubEnv('TZ', 'America/New_York');
  onTestFinished(() => vi.unstubAllEnvs());
  const reply = { kind: 'answer', headers: { 'retry-after': value } };
  expect(retryAfterMs({ reply, status: 503 }, Date.UTC(1994, 10, 6, 8, 49))).toBe(ms);
});

test.each([
  [['text/plain', 'text/html'], ['broken-link /gone']],
  [['text/html', '*/*'], ['broken-link /gone']],
  ['unknown/unknown', ['broken-link /gone']],
  ['html', ['broken-link /gone']],
  [['text/html', 'image/png'], []],
])('HTML with the Content-Type %j gives %j', async (type, found) => {
  expect((await linkTo(file(type, links('/gone')))).found).toEqual(found);
});

test.each([
  ['broken-link', 'status', reply(410), 2],
  ['broken-link', 'status', reply(500), 4],
  ['broken-link', 'reset', reset, 4],
  ['unverified', 'login', reply(401), 1],
  ['unverified', 'forbidden', reply(403), 1],
  ['unverified', 'rate-limit', reply(429), 4],
  ['unverified', 'rate-limit', reply(429, { 'retry-after': '3600' }), 1],
  ['unverified', 'bot-wall', reply(999), 1],
  ['unverified', 'bot-wall', reply(200, {}, WALL), 1],
  ['unverified', 'bot-wall', reply(503, {}, WALL), 2],
  ['unverified', 'bot-wall', reply(503, {}, '<title>Zugriff gesperrt</title>'), 2],
  ['unverified', 'bot-wall', reply(503, {}, '<p>Type the letters</p><form><input></form>'), 2],
  ['broken-link', 'status', reply(503, {}, '<h1>Service Unavailable</h1>'), 5],
  ['unverified', 'bot-wall', reply(406), 1],
  ['unverified', 'bot-wall', reply(418), 1],
  ['unverified', 'bot-wall', reply(403, { 'cf-mitigated': 'challenge' }), 1],
])('case %# is %s by %s', async (kind, cause, route, tries) => {
  const { findings, asked } = await linkTo(route);
  expect(findings).toMatchObject([{ kind, evidence: { cause } }]);
  expect(asked).toHaveLength(tries);
});

test('a server that never answers is broken', async () => {
  const { findings } = await linkTo(() => {}, '/x', { timeoutMs: 1500 });
  expect(findings).toMatchObject([{ kind: 'broken-link', evidence: { cause: 'timeout', status: null } }]);
});

test('an article about bot walls is no bot wall', async () => {
  const { found } = await linkTo(
    `<h1>Why sites ask you to verify you are human</h1><p>${'They have their reasons. '.repeat(80)}`,
  );
  expect(found).toEqual([]);
});

test('outside links: a bot wall is unverified; a dead host, a missing name and a bad certificate are broken', async () => {
  const [walled, dead, insecure] = [
    (await serve({ '*': reply(403, {}, WALL) })).url(),
    await deadUrl(),
    (await serveSelfSigned()).url(),
  ];
  const site = await serve({ '/': links(walled, dead, insecure, 'http://gone.example/') });
  const { findings } = await crawlSite(site.url());
  expect(Object.fromEntries(findings.map(({ url, kind, evidence }) => [url, `${kind} ${evidence.cause}`]))).toEqual({
    [walled]: 'unverified bot-wall',
    [dead]: 'broken-link refused',
    [insecure]: 'broken-link certificate',
    'http://gone.example/': 'broken-link dns',
  });
});

test('a redirect to a login page that remembers the address is unverified; a link to that page is fine', async () => {
  const site = await serve({
    '/': links('/drafts/7', '/enter'),
    '/drafts/7': redirect('/enter?next=%2Fdrafts%2F7'),
    '/enter': '<input type="password">',
  });
  expect((await crawlSite(site.url())).found).toEqual(['unverified /drafts/7']);
});

test('cookies go back to the host that set them, and to no other', async () => {
  const other = await serve({ '/': 'Hi' });
  const site = await serve({
    '/': reply(200, { 'set-cookie': 'visit=1' }, links('/next', `http://other.test:${other.port}/`)),
    '/next': 'Hi',
  });
  await crawlSite(`http://site.test:${site.port}/`);
  expect(site.requests.at(-2).headers).toMatchObject({ cookie: 'visit=1', referer: `http://site.test:${site.port}/` });
  expect(other.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, undefined]);
});

test('a login written into a link is not used', async () => {
  const other = await serve({ '/': 'Hi' });
  const site = await serve({ '/': links(other.url().replace('//', '//ann:secret@')) });
  expect((await crawlSite(site.url())).found).toEqual([]);
  expect(other.requests.map(({ path, headers }) => [path, headers.authorization])).toEqual([
    ['/robots.txt', undefined],
    ['/', undefined],
  ]);
});

test('a site that sets a cookie for every page is never sent more than a browser keeps', async () => {
  const site = await serve({ '/': links(...Array.from({ length: 200 }, (_, n) => `/${n}`)) });
  site.routes['*'] = (request, response) =>
    handle(reply(200, { 'set-cookie': `seen${request.url.slice(1)}=1` }), request, response);
  await crawlSite(site.url());
  expect(Math.max(...site.requests.map(({ headers }) => headers.cookie?.split(';').length ?? 0))).toBe(150);
});

test('a short form with a captcha is no bot wall', async () => {
  expect(
    (await linkTo('<form><input type="email"><label>Please confirm you are not a robot</label></form>')).found,
  ).toEqual([]);
});

test('a page that always breaks off leaves the crawl incomplete', async () => {
  const { skipped, coverage } = await linkTo((_request, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html', 'content-length': 99 })
      .write('<p>', () => response.destroy()),
  );
  expect([skipped, coverage.complete]).toEqual([{ 'broke-off': ['/x'] }, false]);
});

test('links to a name that does not resolve are not spaced out', async () => {
  const site = await serve({ '/': links(...Array.from({ length: 400 }, (_, n) => `http://gone.example/${n}`)) });
  const { findings, sent } = await crawlSite(site.url());
  expect(findings).toHaveLength(400);
  // On the test's clock, which jumps over pauses, they would come to 200 seconds.
  expect(sent.at(-1).at - sent[0].at).toBeLessThan(100_000);
});
