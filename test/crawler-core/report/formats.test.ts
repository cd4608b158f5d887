import { parse as parseCsv } from 'csv-parse/sync';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { summaryText } from '../../../companion/terminal/summary.ts';
import { DEFAULT_OPTIONS } from '../../../crawler-core/model/options.ts';
import { compareReports } from '../../../crawler-core/report/changes.ts';
import { FORMATS } from '../../../crawler-core/report/formats/index.ts';
import { sourceOf } from '../../../crawler-core/report/read.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { ARTICLES, framed } from '../../support/pages.ts';
import { links } from '../../support/server.ts';

const SITE = 'http://site.test';
const crawlPages = (pages, options) =>
  crawlSite(`${SITE}/`, { transport: fakeTransport((url) => pages[url.replace(SITE, '')]), ...options });

async function exported(format, report) {
  let text = '';
  const viewer = async () => ({ script: '', style: '' });
  for await (const piece of FORMATS[format].write(sourceOf(report), { viewer })) text += piece;
  return text;
}
const elementsOf = (text, xmlMode) => DomUtils.findAll(() => true, parseDocument(text, { xmlMode }).children);

const HOSTILE = '=1+1;@SUM(A1) </script><img src=x>]]>"[a](//b.test) \x1b[2J\x07\x9b\u202e\n::error::x';
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const STEERING = /[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\x9f\u202e]/;

async function hostileReport() {
  const written = HOSTILE.replaceAll('<', '&lt;').replaceAll('"', '&quot;');
  const { report } = await crawlPages(
    {
      '/': {
        headers: { 'content-type': 'text/html; charset=utf-8' },
        html: `<title>${written}</title><a href="/${written}">${written}</a><a href="/b#${written}">b</a>${links('/c', '/d')}`,
      },
      '/b': 'A page',
      '/c': { status: 302, headers: { location: `/?${HOSTILE}`, 'x-robots-tag': HOSTILE } },
      '/d': { headers: { 'content-type': HOSTILE, etag: HOSTILE } },
    },
    { checks: 'all' },
  );
  expect(report.pages[0].title).toContain('</script><img src=x>]]>"[a](//b.test) \x1b[2J');
  expect(report.findings.map(({ kind }) => kind)).toEqual(['broken-link', 'broken-link', 'broken-fragment']);
  return report;
}

test('a hostile site steers no terminal, through the summary or any export', async () => {
  const report = await hostileReport();
  const fixed = compareReports(report, { ...report, findings: [] });
  for (const changes of [undefined, fixed]) {
    // Our own colours aside.
    const summary = await summaryText(sourceOf({ ...report, changes }), DEFAULT_OPTIONS);
    expect(summary.replace(/\p{Cc}\[\d+m/gu, '')).not.toMatch(STEERING);
    expect(summary).not.toMatch(/^\s*::/m);
  }
  for (const format of Object.keys(FORMATS)) expect(await exported(format, report), format).not.toMatch(STEERING);
});

test('its words stay text in each format', async () => {
  const report = await hostileReport();
  const tagsOf = async (format) =>
    elementsOf(await exported(format, report), format !== 'html').map(({ name }) => name);
  expect(JSON.parse(await exported('json', report))).toEqual(report);
  expect((await tagsOf('html')).join(' ')).toBe('html meta meta meta title style div noscript script script');
  expect([...new Set(await tagsOf('junit'))]).toEqual(['testsuites', 'testsuite', 'testcase', 'failure']);
  expect([...new Set(await tagsOf('sitemap'))]).toEqual(['urlset', 'url', 'loc']);

  const cells = parseCsv(await exported('csv', report), { bom: true }).flat();
  expect(cells.filter((cell) => /(^|;)\s*[=+@-]/.test(cell))).toEqual([]);
  expect(cells.some((cell) => cell.startsWith("'=1+1;'@SUM"))).toBe(true);
  expect((await exported('markdown', report)).replace(/\\./g, '')).not.toMatch(/[<[\]]|@SUM|:\/\//);
  expect((await exported('github', report)).match(/^::\w+/gm)).toEqual(['::error', '::error', '::warning']);
});

test('the sitemap lists what may be indexed, and the plainest of duplicates', async () => {
  const copies = ['/notes/bees?print', '/notes/bees?ref=a', '/notes/bees?x=b'];
  const { report } = await crawlPages(
    {
      '/': links(...Object.keys(ARTICLES), ...copies, '/private', '/variant', '/old', '/gone', '/q?a={b}&c'),
      ...ARTICLES,
      ...Object.fromEntries(copies.map((path) => [path, ARTICLES['/notes/bees']])),
      '/private': framed('Private', '', '<meta name=robots content=noindex>'),
      '/variant': framed('Variant', '', '<link rel=canonical href=/notes/rent>'),
      '/old': { status: 301, headers: { location: '/notes/rent' } },
      '/q?a={b}&c': 'Results',
    },
    { checks: 'all' },
  );
  const listed = elementsOf(await exported('sitemap', report), true).filter(({ name }) => name === 'loc');
  expect(listed.map((loc) => DomUtils.textContent(loc).replace(SITE, '')).sort()).toEqual(
    ['/', ...Object.keys(ARTICLES), '/q?a=%7Bb%7D&c'].sort(),
  );
  const { related } = report.findings.find(({ kind }) => kind === 'duplicate');
  expect(await exported('junit', report)).toContain(`as ${related[0]}`);
});

test('the summary makes no link of where a doorway leads', async () => {
  const page = framed('Sheds', '<a href="https://shop.test/"><img alt="Sheds"></a>'.repeat(5));
  const pages = { ...ARTICLES, '/page': page, '/': framed('Welcome', links(...Object.keys(ARTICLES), '/page')) };
  const { report } = await crawlPages(pages, { checks: 'all', external: 'skip' });
  expect(await summaryText(sourceOf(report), DEFAULT_OPTIONS)).toContain('banners to hxxps[://]shop[.]test/');
});
