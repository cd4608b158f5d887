import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { file, links, serve } from '../../support/server.ts';

const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
const outcome = ({ pages, findings, coverage }) => ({
  pages: pages.map(({ ms, ...page }) => page),
  findings,
  coverage,
});

test('within a page limit, listed pages go before variants, and images are not pages', async () => {
  const images = range(5).map((n) => `/i/${n}`);
  const variants = range(9).map((n) => `/p/a?_pos=${n}`);
  const site = await serve({
    '/': images.map((src) => `<img src="${src}">`).join('') + links(...variants),
    '/p/a': 'A',
    '/p/b': 'B',
    '/p/c': 'C',
    '*': file('image/png', 'x'),
  });
  site.routes['/sitemap.xml'] = file('text/plain', ['/p/a', '/p/b', '/p/c'].map(site.url).join('\n'));
  const report = await crawlSite(site.url(), { maxPages: 4, concurrency: 8 });
  expect(report).toMatchObject({ urls: ['/', ...images, '/p/a', '/p/b', '/p/c'], skipped: { 'max-pages': variants } });
  expect(report).toMatchObject({
    summary: { pages: 4, ending: { kind: 'page-limit' } },
    coverage: { complete: false },
  });
  expect(site.paths().filter((path) => path.includes('?'))).toEqual([]);

  const further = await report.resume({ maxPages: 100 });
  expect(further).toMatchObject({ summary: { pages: 13, ending: { kind: 'finished' } }, coverage: { complete: true } });
});

test('a site with exactly as many pages as the limit is complete', async () => {
  const site = await serve({ '/': links('/a'), '/a': '<img src="/gone.png">' });
  expect(await crawlSite(site.url(), { maxPages: 2 })).toMatchObject({
    found: ['broken-link /gone.png'],
    coverage: { complete: true },
  });
});

test('the depth limit holds, and says what lay beyond', async () => {
  const site = await serve({ '/': links('/1'), '/1': links('/2'), '/2': links('/3') });
  expect(await crawlSite(site.url(), { maxDepth: 1 })).toMatchObject({
    urls: ['/', '/1'],
    skipped: { 'max-depth': ['/2'] },
    coverage: { complete: false },
  });
});

const SIZE = 25;
const target = fc.integer({ min: 0, max: SIZE + 3 });
const anyPage = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .array(fc.tuple(target, fc.constantFrom('', '#a', '#b')), { minLength: 1, maxLength: 5 })
      .map((hrefs) => `<p id="a">${links(...hrefs.map((href) => `/${href.join('')}`))}`),
  },
  { weight: 1, arbitrary: target.map((n) => ({ status: 302, headers: { location: `/${n}` } })) },
);
const anySite = fc
  .array(anyPage, { minLength: SIZE, maxLength: SIZE })
  .map((pages) => ({ ...pages, '': links('/0', '/1', '/2') }));

function crawlWithDelays(site, delays, options) {
  let turn = 0;
  const transport = fakeTransport(async (url) => {
    for (let wait = delays[turn++ % delays.length]; wait > 0; wait--) await new Promise(setImmediate);
    return site[new URL(url).pathname.slice(1)];
  });
  return crawlSite('https://a.test/', { transport, ...options });
}

test('the report is the same whatever order the answers come in', async () => {
  const property = fc.asyncProperty(anySite, fc.array(fc.nat(9), { minLength: 7 }), async (site, delays) => {
    const shuffled = await crawlWithDelays(site, delays, { concurrency: 8 });
    expect(outcome(shuffled)).toEqual(outcome(await crawlWithDelays(site, [0], { concurrency: 1 })));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a crawl that is stopped anywhere and resumed gives the report of an undisturbed one', async () => {
  const property = fc.asyncProperty(anySite, fc.nat(12), async (site, stopAfter) => {
    const stop = new AbortController();
    const onProgress = ({ checked }) => checked >= stopAfter && stop.abort();
    const stopped = await crawlWithDelays(site, [3, 0, 1], { signal: stop.signal, onProgress });
    expect(outcome(await stopped.resume())).toEqual(outcome(await crawlWithDelays(site, [0])));
  });
  await fc.assert(property, { seed: 2, numRuns: 40 });
});

test('a page found by a long path first still counts by its short one, and its images are checked', async () => {
  const web = {
    '/': links('/slow', '/b'),
    '/slow': links('/c'),
    '/b': links('/b2'),
    '/b2': links('/c'),
    '/c': links('/d'),
    '/d': '<img src="/gone">',
  };
  let finishLongPath;
  const longPath = new Promise((resolve) => (finishLongPath = resolve));
  const transport = fakeTransport(async (url) => {
    const { pathname } = new URL(url);
    if (pathname === '/c') finishLongPath();
    if (pathname === '/slow') await longPath;
    return web[pathname];
  });
  expect((await crawlSite('https://a.test/', { transport, maxDepth: 3 })).found).toEqual(['broken-link /gone']);
});
