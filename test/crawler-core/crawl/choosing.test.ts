// The options that choose what a crawl requests, and with what.
import { expect, test } from 'vitest';
import { signInAt } from '../../../crawler-core/model/credentials.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { prose } from '../../support/prose.ts';
import { links } from '../../support/server.ts';

const SITE = 'http://site.test';
const crawlBy = (answer, options, start = `${SITE}/`) =>
  crawlSite(start, { transport: fakeTransport((url, request) => answer(url.replace(SITE, ''), request)), ...options });
const crawlPages = (pages, options) => crawlBy((path) => pages[path], options);
const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test('include, exclude and rewrite', async () => {
  const { urls, skipped } = await crawlPages(
    { '/': links('/docs/a', '/docs/old/b', '/blog/c', 'https://live.test/docs/d') },
    { include: ['/docs/*'], exclude: ['*/old/*'], rewrite: [['https://live.test/', '/']] },
  );
  expect(urls).toEqual(['/', '/docs/a', '/docs/d']);
  expect(skipped.excluded).toEqual(['/blog/c', '/docs/old/b']);
});

test('a few pages of each template', async () => {
  const home = links(...range(20, (n) => `/item/${100 + n}`), ...range(20, (n) => `/user?id=${100 + n}`), '/about');
  const { urls, coverage } = await crawlBy((path) => (path === '/' ? home : prose(path)), { perTemplate: 2 });
  expect(urls.map((url) => url.replace(/\d+/, 'N')).join(' ')).toBe('/ /about /item/N /item/N /user?id=N /user?id=N');
  expect(coverage.complete).toBe(false);
});

test.each([{ topic: 'bees honey' }, { like: `${SITE}/sample` }])('%o reaches its pages first', async (focus) => {
  const text = '<title>Bees</title><p>Bees make honey, and honey feeds bees.</p>';
  const pages = {
    '/': links(...range(20, (n) => `/news/${n}`), '/bees'),
    '/sample': text,
    '/bees': text + links(...range(5, (n) => `/hive/${n}`)),
  };
  const answer = (path) => pages[path] ?? (path.startsWith('/hive/') ? text + prose(path) : prose(path));
  const hives = async (options) =>
    (await crawlBy(answer, { maxPages: 10, concurrency: 1, ...options })).pages.filter(({ url }) => /hive/.test(url));
  expect(await hives({})).toEqual([]);
  expect((await hives(focus)).map(({ relevance }) => relevance > 0.5)).toEqual(range(5, () => true));
});

test.each([
  ['site', ['http://a.site.test/next']],
  ['domain', ['http://a.site.test/next', 'http://b.site.test/next']],
  ['any', ['http://a.site.test/next', 'http://b.site.test/next', 'http://other.test/next']],
])('the scope %s', async (scope, expected) => {
  const home = links('/next', 'http://b.site.test/', 'http://other.test/');
  const answer = (url) => (url.endsWith('/') ? home : url.endsWith('/next') ? 'Next' : undefined);
  const { pages } = await crawlSite('http://a.site.test/', { scope, transport: fakeTransport(answer) });
  expect(pages.map(({ url }) => url).filter((url) => url.endsWith('/next'))).toEqual(expected);
});

const forGooglebot = ({ headers }) => headers['user-agent'].includes('Googlebot');

test('a text is found in the source of any view', async () => {
  const answer = (path, request) =>
    ({ '/': `${links('/a')}<!-- Evil.js -->`, '/a': forGooglebot(request) ? '<p>evil.js' : '<p>Fine' })[path];
  const { pages } = await crawlBy(answer, { checks: 'all', find: ['evil.js'] });
  expect(pages.map(({ found }) => found[0].views.includes('visitor'))).toEqual([true, false]);
  expect(pages[1].found[0].views).toContain('googlebotMobile');
});

test('a URL is gone only if it is gone for everyone', async () => {
  const answer = (path, request) =>
    ({
      '/410': { status: 410 },
      '/home': { status: 302, headers: { location: '/live' } },
      '/live': 'Here',
      '/robots-only': forGooglebot(request) ? 'Pills' : undefined,
      '/walled': forGooglebot(request) ? { status: 403 } : undefined,
    })[path];
  const starts = ['/404', '/410', '/home', '/live', '/robots-only', '/walled'].map((path) => SITE + path);
  const { found } = await crawlBy(answer, { mode: 'check', checks: 'all', expect: 'gone' }, starts);
  expect(found).toEqual(['/home', '/live', '/robots-only', '/walled'].map((path) => `not-gone ${path}`));
});

test('a recrawl fetches only what changed, and reports as a fresh crawl would', async () => {
  const pages = {
    '/': links('/a', '/b#part', '/gone'),
    '/a': links('/dropped'),
    '/b': 'B',
    '/dropped': links('/lost'),
  };
  const served = [];
  const answer = (path, { headers }) => {
    if (!pages[path]) return undefined;
    const etag = `"${pages[path].length}"`;
    if (headers['if-none-match'] === etag) return { status: 304 };
    served.push(path);
    return { headers: { etag }, html: `<p>${prose(path)}</p>${pages[path]}` };
  };
  const first = await crawlBy(answer);
  served.length = 0;
  expect((await first.recrawl()).findings).toEqual(first.findings);
  expect(served).toEqual([]);

  Object.assign(pages, { '/a': links('/added'), '/b': '<p id=part>', '/added': 'New' });
  const again = await first.recrawl();
  expect(new Set(served)).toEqual(new Set(['/a', '/added', '/b']));
  const fresh = await crawlBy(answer);
  expect([again.findings, again.urls]).toEqual([fresh.findings, fresh.urls]);
});

test('a recrawl finds a trap again, though each of its pages says that it is unchanged', async () => {
  const answer = (path, { headers }) => {
    const week = path === '/' ? 0 : Number(/^\/diary\?week=(\d+)$/.exec(path)?.[1]);
    if (Number.isNaN(week)) return undefined;
    const html = `<p>Nothing is planned.</p>${links(`/diary?week=${week + 1}`)}`;
    return headers['if-none-match'] ? { status: 304 } : { headers: { etag: '"1"' }, html };
  };
  const first = await crawlBy(answer);
  expect(first.findings).toMatchObject([{ kind: 'spider-trap' }]);
  expect((await first.recrawl()).findings).toMatchObject([{ id: first.findings[0].id }]);
});

test('what was given for https is never sent in the clear', () => {
  const cookies = [
    { domain: '.site.test', secure: true, pair: 'a=1' },
    { domain: 'other.test', secure: false, pair: 'b=2' },
  ];
  const landings = ['http://site.test/', 'https://www.site.test/'];
  expect(signInAt(['https://site.test/'], landings, { headers: {}, cookies }).headers).toEqual({
    'https://site.test': { cookie: 'a=1' },
    'https://www.site.test': { cookie: 'a=1' },
  });
});
