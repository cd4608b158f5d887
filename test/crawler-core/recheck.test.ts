import { expect, test } from 'vitest';
import { readReport } from '../../crawler-core/report/read.ts';
import { crawlSite, fakeTransport } from '../support/crawl.ts';
import { ARTICLES, COPIES, framed, TEXTS } from '../support/pages.ts';
import { links } from '../support/server.ts';

const SITE = 'https://shop.example';
const [FIXED, PRESENT] = [{ outcome: 'fixed' }, { outcome: 'present' }];
const untested = (cause) => ({ outcome: 'untested', cause });
const numbered = (count, page) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`/p${10 + n}`, page(n)]));
const xml = (...paths) => ({
  headers: { 'content-type': 'text/xml' },
  html: `<urlset>${paths.map((path) => `<url><loc>${SITE}${path}</loc></url>`).join('')}</urlset>`,
});

/** `recheck` takes findings as `kind path`. `asked` are the paths that it requested, but for robots.txt. */
async function crawled(pages, options = {}) {
  const answer = (url, request) => {
    const page = pages[url.replace(SITE, '')] ?? pages['*'];
    return typeof page === 'function' ? page(request) : page;
  };
  const crawl = await crawlSite(`${SITE}/`, { transport: fakeTransport(answer), ...options });
  async function recheck(...names) {
    expect(crawl.found).toEqual(expect.arrayContaining(names));
    crawl.sent.length = 0;
    return crawl.recheck(names.map((name) => crawl.findings[crawl.found.indexOf(name)]));
  }
  const asked = () =>
    [...new Set(crawl.sent.map(({ url }) => url.replace(SITE, '')))].filter((path) => path !== '/robots.txt');
  return { ...crawl, recheck, asked };
}

test('a link is still there, cannot be tested while its page fails, and is fixed once that page lacks it', async () => {
  const pages = { '/': links('/notes', '/lost'), '/notes': links('/', '/gone') };
  const { recheck, store, report } = await crawled(pages);
  expect(await recheck('broken-link /gone')).toEqual([PRESENT]);
  pages['/notes'] = { status: 500 };
  expect(await recheck('broken-link /gone')).toEqual([untested('outage')]);
  pages['/notes'] = links('/');
  expect(await recheck('broken-link /gone', 'broken-link /lost')).toEqual(expect.arrayContaining([FIXED, PRESENT]));
  expect(await readReport(store)).toEqual(report);
});

test('nothing is fixed while the whole site is down', async () => {
  const pages = { '/': links('/notes'), '/notes': links('/', '/gone') };
  const { recheck } = await crawled(pages);
  Object.assign(pages, { '/': { status: 502 }, '/notes': { status: 502 }, '*': { status: 502 } });
  expect(await recheck('broken-link /gone')).toEqual([untested('outage')]);
});

test('a crawl that ended early is not carried on, and new links are not followed', async () => {
  const more = numbered(40, (n) => `<title>Page ${n}</title>`);
  const pages = { '/': links('/gone', ...Object.keys(more)), ...more };
  const { recheck, asked, resume } = await crawled(pages, { maxPages: 3, concurrency: 1 });
  pages['/'] = links('/new', 'https://other.example/', ...Object.keys(more));
  expect(await recheck('broken-link /gone')).toEqual([FIXED]);
  // The others are pages that were fine, which show that the site is up.
  expect(
    asked()
      .filter((path) => !['/p10', '/p11'].includes(path))
      .sort(),
  ).toEqual(['/', '/gone']);
  expect((await resume({ maxPages: 100 })).summary.pages).toBe(41);
});

test('a footer’s link costs every page only if the first ones have lost it', async () => {
  const all = (footer) => numbered(30, (n) => `<title>Page ${n}</title>${footer(n)}`);
  const pages = all(() => links('/gone'));
  pages['/'] = links(...Object.keys(pages));
  const { recheck, asked } = await crawled(pages);
  expect([await recheck('broken-link /gone'), asked().length < 10]).toEqual([[PRESENT], true]);
  pages['/gone'] = 'Back again';
  expect([await recheck('broken-link /gone'), asked().length < 10]).toEqual([[FIXED], true]);
  Object.assign(
    pages,
    all((n) => (n === 20 ? links('/gone') : '')),
    { '/gone': undefined },
  );
  expect(await recheck('broken-link /gone')).toEqual([PRESENT]);
  Object.assign(
    pages,
    all(() => ''),
  );
  expect(await recheck('broken-link /gone')).toEqual([FIXED]);
});

test('a new redirect is followed to its end, even to a page that was fine in the crawl', async () => {
  const more = numbered(8, (n) => `<title>Page ${n}</title>`);
  const pages = { '/': links('/gone', ...Object.keys(more)), ...more };
  const { recheck } = await crawled(pages);
  const to = (location) => ({ status: 301, headers: { location } });
  Object.assign(pages, { '/gone': to('/p13'), '/p13': undefined });
  expect(await recheck('broken-link /gone')).toEqual([PRESENT]);
  Object.assign(pages, { '/gone': to('/new'), '/new': 'Here' });
  expect(await recheck('broken-link /gone')).toEqual([FIXED]);
});

test('an anchor and a sitemap’s entry are looked up again', async () => {
  const pages = { '/': links('/notes#rent'), '/notes': '<p>Notes', '/sitemap.xml': xml('/', '/gone') };
  const { recheck, asked } = await crawled(pages);
  expect(await recheck('broken-link /gone', 'broken-fragment /notes#rent')).toEqual([PRESENT, PRESENT]);
  Object.assign(pages, { '/notes': '<p id="rent">Notes', '/sitemap.xml': xml('/') });
  expect(await recheck('broken-fragment /notes#rent')).toEqual([FIXED]);
  expect(asked()).not.toContain('/sitemap.xml');
  expect(await recheck('broken-link /gone')).toEqual([FIXED]);
});

const WITH_DETECTORS = { checks: 'all', disabled: COPIES, external: 'block' };
const home = (...more) => framed('Welcome', `<p>${TEXTS.rent}</p>${links(...Object.keys(ARTICLES), ...more)}`);

test('a dead link is not fixed by a site that now answers every address', async () => {
  const pages = { ...ARTICLES, '/': home('/notes/gone') };
  const { recheck } = await crawled(pages, WITH_DETECTORS);
  pages['*'] = framed('Have a look around', '<p>Our gardeners suggest the newest notes.</p>');
  expect(await recheck('broken-link /notes/gone')).toEqual([PRESENT]);
});

test('only the page that cloaked is shown to robots again', async () => {
  const spam = '<p>Online casino bonus, cheap viagra: <a href="https://crook.test/slots">slots and poker</a></p>';
  const isRobot = ({ headers }) => /Googlebot/.test(headers['user-agent']);
  const hacked = (request) => framed('About bees', `<p>${TEXTS.bees}</p>${isRobot(request) ? spam : ''}`);
  const pages = { ...ARTICLES, '/': home('/gone'), '/notes/bees': hacked };
  const { recheck, sent } = await crawled(pages, WITH_DETECTORS);
  expect(await recheck('cloaking /notes/bees', 'broken-link /gone')).toEqual([PRESENT, PRESENT]);
  expect(new Set(sent.filter(isRobot).map(({ url }) => url.split('?')[0]))).toEqual(new Set([`${SITE}/notes/bees`]));
  Object.assign(pages, ARTICLES);
  expect(await recheck('cloaking /notes/bees')).toEqual([FIXED]);
});

test('a page that is listed for robots alone is lost by neither a recheck nor a recrawl', async () => {
  const sitemap = ({ headers }) => (/Googlebot/.test(headers['user-agent']) ? xml('/', '/pills') : xml('/'));
  const pages = { ...ARTICLES, '/': home(), '/sitemap.xml': sitemap };
  const { recheck, recrawl, found } = await crawled(pages, WITH_DETECTORS);
  expect(await recheck('broken-link /pills')).toEqual([PRESENT]);
  expect((await recrawl()).found).toEqual(found);
  pages['/sitemap.xml'] = xml('/');
  expect(await recheck('broken-link /pills')).toEqual([FIXED]);
});

test('a copy is fixed once it differs', async () => {
  const pages = {
    ...ARTICLES,
    '/': framed('Welcome', links(...Object.keys(ARTICLES), '/hives')),
    '/hives': ARTICLES['/notes/bees'],
  };
  const { recheck, found } = await crawled(pages, { checks: 'all' });
  const copy = found.find((name) => name.startsWith('duplicate'));
  expect(await recheck(copy)).toEqual([PRESENT]);
  pages['/hives'] = framed('Hives', '<p>Cedar boxes last longest, and need no paint at all if they stand dry.</p>');
  expect(await recheck(copy)).toEqual([FIXED]);
});
