import { expect, test } from 'vitest';
import { compareWithBaseline } from '../../../crawler-core/report/baseline.ts';
import { compareReports, retestsOf } from '../../../crawler-core/report/changes.ts';
import { readOverview } from '../../../crawler-core/report/read.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { links } from '../../support/server.ts';

const SITE = 'http://site.test';
const PAGES = { '/': links('/a', '/b', '/c'), '/a': links('/gone'), '/b': 'B', '/c': 'C' };
const crawlWith = (edits = {}, options = {}) =>
  crawlSite(`${SITE}/`, {
    transport: fakeTransport((url) => ({ ...PAGES, ...edits })[url.replace(SITE, '')]),
    ...options,
  });
const to = (location, status = 302) => ({ status, headers: { location } });
const isFixed = (before, after) => compareReports(before, after).fixed.some(({ url }) => url === `${SITE}/gone`);

test.each([
  [true, 'its target is back', { '/gone': 'Back' }],
  [true, 'its page dropped it', { '/a': 'A' }],
  [true, 'its page is gone', { '/a': { status: 410 } }],
  [true, 'its page moved and dropped it', { '/a': to('/new', 301), '/new': 'A' }],
  [false, 'its page fails', { '/a': { status: 500 } }],
  [false, 'its page refuses', { '/a': { status: 403 } }],
  [false, 'its page sends us elsewhere for now', { '/a': to('/b') }],
  [false, 'its page leads to a login', { '/a': to('/login', 301), '/login': 'Who are you?' }],
  [false, 'its page was not reached', { '/': links('/b') }],
  [false, 'its page is excluded', {}, { exclude: ['/a'] }],
  [false, 'its page was only asked for its status', {}, { mode: 'check', startUrls: [`${SITE}/a`] }],
  [false, 'its target refuses', { '/gone': { status: 401 } }],
  [false, 'its target leads to a login', { '/gone': to('/login'), '/login': 'Who are you?' }],
  [false, 'no page answers', { '/': { status: 502 } }],
])('a dead link is fixed: %s, when %s', async (fixed, _when, edits, options = {}) => {
  expect(isFixed(await crawlWith(), await crawlWith(edits, options))).toBe(fixed);
});

test('a page that was not seen, or not rendered as before, fixes nothing', async () => {
  const before = await crawlWith();
  const after = await crawlWith({ '/a': 'A' });
  const withRow = (fields) => ({ ...after, pages: after.pages.map((page) => ({ ...page, ...fields })) });
  expect(isFixed(before, withRow({ unseen: true }))).toBe(false);

  before.findings[0].evidence.links[0].line = 0;
  expect(retestsOf(before.findings)).toEqual([`${SITE}/a`]);
  expect(isFixed(before, after)).toBe(false);
  expect(isFixed(before, withRow({ views: ['visitor-rendered'] }))).toBe(true);
});

test('a link on more pages than are listed is fixed only by a crawl that left none out', async () => {
  const before = await crawlWith();
  before.findings[0].evidence.linkCount++;
  expect(isFixed(before, await crawlWith({ '/a': 'A' }, { exclude: ['/b'] }))).toBe(false);
  expect(isFixed(before, await crawlWith({ '/a': 'A' }))).toBe(true);
});

test('a baseline finds a page that only a redirect leads to', async () => {
  const before = await crawlWith({ '/a': to('/a/'), '/a/': links('/gone') });
  const { store } = await crawlWith({ '/a': to('/a/'), '/a/': 'A' });
  await compareWithBaseline(store, before);
  expect((await readOverview(store)).changes.fixed).toMatchObject([{ url: `${SITE}/gone` }]);
});

test('a dead link on a further page is new, unless most pages had it', async () => {
  const dead = links('/gone');
  const after = await crawlWith({ '/': PAGES['/'] + dead, '/b': dead, '/c': dead });
  expect(compareReports(await crawlWith(), after)).toMatchObject({ new: [after.findings[0].id], unchanged: 0 });
  expect(compareReports(await crawlWith({ '/b': dead, '/c': dead }), after)).toMatchObject({ new: [], unchanged: 1 });
});
