// What a crawl says when something else answers in the place of the site's pages.

import { expect, test } from 'vitest';
import { obstacleShownBy } from '../../../crawler-core/crawl/sight/canaries.ts';
import { describeEnding } from '../../../crawler-core/model/ending.ts';
import { sightOf } from '../../../crawler-core/report/sight.ts';
import { withSchemes } from '../../../crawler-core/workflows/crawl/schemes.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { prose } from '../../support/prose.ts';
import { links } from '../../support/server.ts';

const SITE = 'https://a.test';
const SIGNED_IN = { headers: { cookie: 'session=1' }, cookies: [] };
const ALL = { checks: 'all', render: 'off', disabled: ['generated-text'] };
const range = (length, name) => Array.from({ length }, (_, n) => name(n));
const article = (path, more = '') =>
  `<title>${path.replaceAll('/', ' ')}</title>${links('/')}<p>${prose(path)}</p>${more}`;
const to = (location) => ({ status: 302, headers: { location } });

const LOGIN = '<title>Welcome back</title><form><input name="who"><input type="password"></form>';
const CLOSED = (path) =>
  `<title>Suljettu ${path}</title>${links('/')}<a href="/status">Tila</a><p>Palaamme pian. ${Math.random()}</p>`;
const SCRIPT_WALL = `<title>Hetki</title><noscript>JavaScript?</noscript><script src="/w.js"></script>
  <p>This will take no more than a few seconds, and then you will be taken to the page that you wanted.</p>`;
const FORM_WALL =
  '<h1>Hetki</h1><form action="/pass"><input type="hidden"></form><script>document.forms[0].submit()</script>';
const SHELL = '<title>App</title><noscript>You need JavaScript.</noscript><div id="app"></div><script>draw()</script>';

/** Twenty articles, the last with a dead link. While `site.isDown()`, `standIn` answers all but the login page. */
function blog(standIn, isDown) {
  const paths = range(20, (n) => `/posts/${n}`);
  const site = { isDown, served: 0, requests: 0, paths };
  site.transport = fakeTransport((url) => {
    const { pathname } = new URL(url);
    site.requests++;
    if (pathname === '/login') return LOGIN;
    if (site.isDown(site)) return standIn(pathname);
    if (pathname === '/') return article('/home', links(...paths));
    if (!paths.includes(pathname)) return undefined;
    site.served++;
    return article(pathname, pathname === paths.at(-1) ? links('/gone') : '');
  });
  return site;
}

function expectWhole(report) {
  expect(report).toMatchObject({ found: ['broken-link /gone'], summary: { pages: 21 }, coverage: { complete: true } });
  expect(report.pages.filter(({ title }) => title?.startsWith('posts'))).toHaveLength(20);
}

const STAND_INS = [
  ['a redirect to the login page', 'login', () => to('/login')],
  ['a redirect that remembers the address', 'login', (path) => to(`/login?next=${path}`)],
  ['a login form', 'login', () => LOGIN],
  ['a login form under each page’s title', 'login', (path) => `<title>${prose(path, 2)}</title>${LOGIN}`],
  ['status 401', 'login', () => ({ status: 401 })],
  ['a notice in plain text', 'outage', () => ({ headers: { 'content-type': 'text/plain' }, html: 'Palaamme pian.' })],
  ['a maintenance page in the site’s template', 'outage', CLOSED],
  ['a redirect to another site', 'outage', () => to(`https://status.test/${Math.random()}/`)],
  ['status 404', 'outage', () => ({ status: 404 })],
  ['a wall', 'wall', () => SCRIPT_WALL],
];

test.each(STAND_INS.flatMap((row) => [0, 7, 19].map((after) => [...row, after])))(
  '%s that takes the site’s place stops the crawl (%s, case %#), which resumes without loss',
  async (_name, cause, standIn, after) => {
    const site = blog(standIn, ({ served, requests }) => served >= after && requests > 3);
    const stopped = await crawlSite(SITE, { transport: site.transport, credentials: SIGNED_IN, external: 'skip' });
    expect(stopped).toMatchObject({ found: [], summary: { ending: { kind: 'refused', cause }, pages: after + 1 } });
    expect(sightOf(stopped)).toEqual({ extent: 'part', cause });
    expect((await stopped.resume()).summary.ending.kind).toBe('refused');
    site.isDown = () => false;
    expectWhole(await stopped.resume());
  },
);

test.each(STAND_INS)('%s that begins among the probes and views is noticed too', async (_name, cause, standIn) => {
  const site = blog(standIn, ({ served }) => served >= 60);
  const stopped = await crawlSite(SITE, {
    transport: site.transport,
    credentials: SIGNED_IN,
    external: 'skip',
    ...ALL,
  });
  expect(stopped).toMatchObject({ found: ['broken-link /gone'], summary: { ending: { kind: 'refused', cause } } });
  site.isDown = () => false;
  expectWhole(await stopped.resume());
});

test.each([
  [1, () => ({ status: 404 })],
  [8, () => ({ status: 404 })],
  [8, CLOSED],
])('a deploy that takes %i requests costs no page and makes no finding', async (length, standIn) => {
  const site = blog(standIn, ({ requests }) => requests > 10 && requests <= 10 + length);
  expectWhole(await crawlSite(SITE, { transport: site.transport, ...ALL }));
});

test('many dead links, and many pages that give one answer, are no outage while the others are fine', async () => {
  const [dead, soft] = [range(30, (n) => `/old/${n}`), range(30, (n) => `/sold/${n}`)];
  const transport = fakeTransport((url) => {
    if (url === `${SITE}/`) return article('/home', links(...dead, ...soft));
    return url.includes('/sold/') ? article('/sold') : undefined;
  });
  const { findings, coverage, sent } = await crawlSite(SITE, { transport });
  expect([findings.length, coverage.complete]).toEqual([30, true]);
  expect(sent.filter(({ url }) => url === `${SITE}/`).length).toBeLessThan(10);
});

test('a login lapses behind a public home page, and the link that ended it is named and left', async () => {
  let isSignedIn = true;
  const paths = range(20, (n) => `/account/${n}`);
  const transport = fakeTransport((url) => {
    const { pathname } = new URL(url);
    if (pathname === '/') return article('/home', links(...paths));
    if (!paths.includes(pathname)) return undefined;
    if (!isSignedIn) return { status: 401 };
    if (pathname !== '/account/12') return article(pathname);
    isSignedIn = false;
    return { ...to('/'), cookies: ['session=; Max-Age=0'] };
  });
  const stopped = await crawlSite(SITE, { transport, credentials: SIGNED_IN });
  expect(describeEnding(stopped.summary.ending)).toContain(`after a request for ${SITE}/account/12,`);
  isSignedIn = true;
  expect(await stopped.resume()).toMatchObject({
    found: [],
    summary: { pages: 20 },
    skipped: { 'ended-login': ['/account/12'] },
  });
});

test.each([
  ['a script wall', 'wall', () => SCRIPT_WALL],
  ['a form that sends itself', 'wall', () => FORM_WALL],
  ['status 403', 'wall', () => ({ status: 403 })],
  ['one short notice', 'outage', () => '<h1>Suljettu</h1><p>Palaamme pian.</p>'],
  ['an empty shell', 'scripts', () => SHELL],
  ['a redirect to the login page', 'login', () => to('/login')],
  ['a login form', 'login', () => LOGIN],
])('a site that shows only %s was not seen, and is crawled on resuming', async (_name, cause, standIn) => {
  const site = blog(standIn, () => true);
  const blind = await crawlSite(SITE, { transport: site.transport, credentials: SIGNED_IN, ...ALL });
  expect(blind).toMatchObject({ found: [], summary: { pages: 0, ending: { kind: 'unreadable' } } });
  expect(sightOf(blind)).toEqual({ extent: 'none', cause });
  site.isDown = () => false;
  expectWhole(await blind.resume());
});

const crawlPages = (pages, options) =>
  crawlSite(SITE, {
    transport: fakeTransport((url, request) => {
      const page = pages[url.slice(SITE.length)] ?? pages[new URL(url).pathname] ?? pages['*'];
      return typeof page === 'function' ? page(request) : page;
    }),
    ...options,
  });

test.each([
  [SCRIPT_WALL, ['unverified /x'], 'behind-wall'],
  [to('/login'), ['unverified /x'], 'behind-login'],
  [{ status: 500 }, ['broken-link /x'], 'page-failed'],
  [SHELL, [], 'empty-shell'],
])('one page that is not seen leaves the coverage incomplete, case %#', async (answer, found, reason) => {
  const report = await crawlPages({ '/': article('/home', links('/x')), '/x': answer, '/login': LOGIN }, ALL);
  expect(report).toMatchObject({
    found,
    skipped: { [reason]: ['/x'] },
    coverage: { complete: false },
    summary: { pages: 1 },
  });
  expect(report.pages.find(({ url }) => url.endsWith('/x')).unseen).toBe(true);
});

test('a missing page, a failing image, a login page and a page with a login box are all seen', async () => {
  const report = await crawlPages({
    '/': article('/home', `${links('/gone', '/account', '/moved')}<img src="/chart">`),
    '/chart': { status: 500 },
    '/account': LOGIN,
    '/moved': to('/news'),
    '/news': article('/news', `${links(...range(8, (n) => `/#${n}`))}<input type="password">`),
  });
  expect(report.findings.filter(({ kind }) => kind === 'unverified')).toEqual([]);
  expect(sightOf(report)).toEqual({ extent: 'all' });
});

test('pages that show the login page’s form in their own place are unverified', async () => {
  const pages = { '/': article('/home', links('/a', '/b', '/login')), '/a': LOGIN, '/b': LOGIN, '/login': LOGIN };
  expect((await crawlPages(pages, ALL)).found).toEqual(['unverified /a', 'unverified /b']);
});

test.each([
  SCRIPT_WALL,
  FORM_WALL,
  '<h1>Pääsy estetty</h1><p>Ota yhteyttä ylläpitoon, jos tämä on mielestäsi virhe, ja kerro heille osoitteesi sekä kellonaika.</p>',
])('a wall that meets only robots is no cloaking, case %#', async (wall) => {
  const page =
    (path, more) =>
    ({ headers }) =>
      /bot|spider/i.test(headers['user-agent']) ? wall : article(path, more);
  const report = await crawlPages({ '/': page('/home', links('/a', '/b')), '/a': page('/a'), '/b': page('/b') }, ALL);
  expect([report.found, report.skipped['robot-refused']]).toEqual([[], ['/', '/a', '/b']]);
});

test('probes earn few 404s on a site of many sections, and go first where a page looks missing', async () => {
  const paths = range(40, (n) => `/${'bcdfghjk'[n % 8]}${'aeiou'[n % 5]}n/start`);
  let misses = 0;
  const pages = {
    ...Object.fromEntries(paths.map((path) => [path, article(path)])),
    '/': article('/home', links(...paths, '/zoo/otter', '/zoo/dodo')),
    '/zoo/otter': article('/zoo/otter'),
    '*': ({ url }) =>
      url.includes('/zoo/') ? `<title>Zoo</title>${links('/')}<p>Katso muut eläimet sen sijaan.</p>` : void misses++,
  };
  const report = await crawlPages(pages, ALL);
  expect(report.found).toEqual(['soft-404 /zoo/dodo']);
  expect(misses).toBeLessThan(18);
  expect(report.coverage).toMatchObject({
    complete: true,
    skipped: expect.arrayContaining([expect.objectContaining({ reason: 'not-probed' })]),
  });
});

test('a kind that is disabled causes no request', async () => {
  const pages = { '/': article('/home', links('/a', '/gone')), '/a': article('/a') };
  const { sent } = await crawlPages(pages, { ...ALL, disabled: ['cloaking', 'soft-404', 'broken-link'] });
  expect(new Set(sent.map(({ headers }) => headers['user-agent'])).size).toBe(1);
  expect(sent.map(({ url }) => url.slice(SITE.length)).filter((path) => !pages[path])).toEqual([
    '/robots.txt',
    '/sitemap.xml',
    '/gone',
  ]);
});

test.each([
  [[], ['cloaking /x', 'doorway /x']],
  [['doorway'], ['cloaking /x']],
])('a doorway does not hide that its page cloaks, with %j disabled', async (disabled, found) => {
  const onward = `<meta http-equiv="refresh" content="0; url=https://pills.test/"><p>${'cheap viagra casino '.repeat(30)}</p>`;
  const pages = {
    '/': article('/home', links('/x')),
    '/x': ({ headers }) => (/Googlebot/.test(headers['user-agent']) ? article('/x') : onward),
  };
  const report = await crawlPages(pages, { ...ALL, external: 'skip', disabled: [...disabled, 'generated-text'] });
  expect(report.found).toEqual(found);
});

test('another site that goes down midway is left, and its links are not called broken', async () => {
  let served = 0;
  const outside = range(20, (n) => `https://b.test/${'abcde'[n % 5]}${'wxyz'[n % 4]}`);
  const transport = fakeTransport((url) => {
    if (url.startsWith(SITE)) return url === `${SITE}/` ? article('/home', links(...outside)) : undefined;
    return served++ < 5 ? article(url) : { status: 502 };
  });
  expect(await crawlSite(SITE, { transport })).toMatchObject({
    found: [],
    coverage: { skipped: [{ reason: 'host-given-up', count: 16 }] },
  });
});

test('a recrawl that is refused counts none of the earlier crawl’s pages as seen', async () => {
  const site = blog(
    () => ({ status: 403 }),
    () => false,
  );
  const first = await crawlSite(SITE, { transport: site.transport });
  await new Promise((resolve) => setTimeout(resolve, 2));
  site.isDown = () => true;
  expect(sightOf(await first.recrawl())).toEqual({ extent: 'none', cause: 'wall' });
});

test('an address typed without a scheme keeps https when the failure is ours', async () => {
  const failing = (cause) => ({ send: async () => ({ kind: 'failure', cause }) });
  expect(await withSchemes(['a.test'], failing('incomplete-chain'))).toEqual(['https://a.test/']);
  expect(await withSchemes(['a.test'], failing('refused'))).toEqual(['http://a.test/']);
});

test('a maintenance page that overtakes the last real page is noticed', async () => {
  let isDown = false;
  const transport = fakeTransport(async (url) => {
    const { pathname } = new URL(url);
    if (pathname === '/posts/c') isDown = true;
    if (isDown) return CLOSED('');
    if (pathname === '/') return article('/home', links('/posts/a', '/posts/b', '/posts/c'));
    if (!pathname.startsWith('/posts/')) return undefined;
    await new Promise((resolve) => setTimeout(resolve, 300));
    return article(pathname);
  });
  const { summary } = await crawlSite(SITE, { transport, concurrency: 4, delayMs: 0 });
  expect(summary).toMatchObject({ pages: 3, ending: { kind: 'refused', cause: 'outage' } });
});

test('a page that also answers for its picture, with a new token each time, ends the crawl', async () => {
  const page = () => `<p>${prose('home', 90)}</p><img src="/pixel.png?${Math.random()}">`;
  const { summary } = await crawlPages({ '*': page }, { maxPages: 20 });
  expect(summary.ending.kind).toBe('finished');
});

const TICKET = () => `t${Math.random()}`;
test.each([
  ['reloads by a meta tag', () => '<meta http-equiv="refresh" content="5"><p>Un instant.</p>'],
  [
    'hands out a ticket',
    ({ url }) => `<meta http-equiv="refresh" content="2; url=${url.split('?')[0]}?pass=${TICKET()}">`,
  ],
  ['answers 202', () => ({ status: 202, html: SHELL })],
  ['shows a captcha', () => '<p>Kirjoita koodi.</p><form><img src="/captcha.png"><input name="code"></form>'],
  ['links home', () => `${links('/')}<p>Checking.</p><script>document.cookie = 'a=1'; location.reload()</script>`],
  ['only runs a script', () => `<p>${prose('wall', 25)}</p><script src="/w.js"></script>`],
  [
    'is as short as a shell',
    () => '<h1>Hetki</h1><p>Odota vähän.</p><div id="bar"></div><script src="/w.js"></script>',
  ],
])('a wall that %s is unverified, and no cloaking where only robots meet it', async (_name, wall) => {
  const home = article('/home', links('/a', '/b'));
  const walled = await crawlPages({ '/': home, '/robots.txt': { status: 404 }, '*': wall }, ALL);
  expect(walled.found.filter((each) => each !== 'unverified /w.js')).toEqual(['unverified /a', 'unverified /b']);
  expect(walled.coverage.complete).toBe(false);
  const forPeople = (page) => (request) => (/bot|spider/i.test(request.headers['user-agent']) ? wall(request) : page);
  const pages = { '/': forPeople(home), '/a': forPeople(article('/a')), '/b': forPeople(article('/b')) };
  expect((await crawlPages(pages, ALL)).found).toEqual([]);
});

test('one notice whose script leads to the home page is no wall', async () => {
  const notice = `<p>${prose('sorry', 20)}</p><script>location.href = '/'</script>`;
  const report = await crawlPages({ '/': article('/home', links('/a', '/b')), '*': notice }, ALL);
  expect(report.found).toEqual(['soft-404 /a', 'soft-404 /b']);
});

const COUNTER = '<script>window.dataLayer = []</script>';
const NOTE = `<p>${prose('note', 30)}</p>`;
test.each([
  ['a visitor counter', `<h1>Anna</h1><p>Potter.</p><div id="top"></div>${COUNTER}`],
  ['a word that walls use', `<h1>Summer challenge</h1>${NOTE}${COUNTER}`],
  ['a cookie banner', `${NOTE}<script>const agree = () => (document.cookie = 'ok=1')</script>`],
  [
    'a menu that sends its form',
    `${NOTE}<form><select onchange="this.form.submit()"></select></form><script>go()</script>`,
  ],
  ['a reload each minute', `${NOTE}<script>setTimeout(() => location.reload(), 60000)</script>`],
  ['a login box in its margin', `${NOTE}<aside><input type="password"></aside>`],
])('a small page with %s is seen', async (_name, page) => {
  expect(sightOf(await crawlPages({ '/': page }, { credentials: SIGNED_IN }))).toEqual({ extent: 'all' });
});

test.each([
  `<div id="root">Loading</div><a href="https://b.test/">Made by B</a><script>draw()</script>`,
  `<a href="#main">Skip</a>${SHELL}`,
  '<title>Maintenance</title><img src="/logo.png"><a href="https://b.test/">B</a><a href="https://c.test/">C</a>',
])('a shell or a notice with a few links is not seen, and makes no finding, case %#', async (page) => {
  const report = await crawlPages({ '*': page }, { ...ALL, external: 'skip' });
  expect([report.found, sightOf(report).extent]).toEqual([[], 'none']);
});

test('a login form that shares only its title with the login page is a page of its own', async () => {
  const pages = { '/': article('/home', links('/a', '/login')), '/a': `${LOGIN}<p>${prose('a')}</p>`, '/login': LOGIN };
  expect(await crawlPages(pages, ALL)).toMatchObject({ found: [], coverage: { complete: true } });
});

test('pages whose suggestions take turns are still themselves when two of them come out alike', () => {
  const answer = (links, size) => ({ status: 200, page: { gist: 7, links, size } });
  const again = (url, earlier) => ({ canary: { url, summary: earlier }, summary: answer(21, 9400) });
  const answers = [again('https://a.test/1', answer(20, 9000)), again('https://a.test/2', answer(22, 9800))];
  expect(obstacleShownBy(answers, undefined)).toBeUndefined();
  const closed = answers.map(({ canary }) => ({ canary, summary: answer(3, 900) }));
  expect(obstacleShownBy(closed, undefined)).toBe('outage');
});
