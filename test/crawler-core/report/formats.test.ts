import { parse as parseCsv } from 'csv-parse/sync';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { summaryText } from '../../../companion/terminal/summary.ts';
import { DEFAULT_OPTIONS } from '../../../crawler-core/model/options.ts';
import { compareReports } from '../../../crawler-core/report/changes.ts';
import { excerptOfFindings } from '../../../crawler-core/report/excerpt.ts';
import { FORMATS } from '../../../crawler-core/report/formats/index.ts';
import { plain } from '../../../crawler-core/report/formats/markdown-text.ts';
import { sourceOf } from '../../../crawler-core/report/read.ts';
import { unsafeUrls } from '../../../crawler-core/report/unsafe-urls.ts';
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

const tokensOf = (markdown) =>
  new MarkdownIt({ html: true }).parse(markdown, {}).flatMap((token) => token.children ?? token);
/** Markup, or text that GitHub would make a link or a mention of. */
const isLive = ({ type, content }) =>
  /^(link|image|html)/.test(type) || (type === 'text' && /:\/\/|www\.|@|#\d/i.test(content));
const locsOf = async (report) =>
  elementsOf(await exported('sitemap', report), true).flatMap((each) =>
    each.name === 'loc' ? DomUtils.textContent(each) : [],
  );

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
  expect(tokensOf(await exported('markdown', report)).filter(isLive)).toEqual([]);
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
  expect((await locsOf(report)).map((loc) => loc.replace(SITE, '')).sort()).toEqual(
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

test('any sentence comes through Markdown as the same text, with no markup', () => {
  const piece = fc.constantFrom(...'`\\*_[]()<>&|~!@#1/.:“” a', '``', 'www.', 'http://', '&amp;');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = `x ${pieces.join('')} x`;
      const tokens = tokensOf(plain(text));
      expect(tokens.filter(isLive)).toEqual([]);
      expect(tokens.map(({ content }) => content).join('')).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a URL in Markdown is as it was, in the source and when rendered', async () => {
  const [page, dead] = ['/Mark_(name).', '/a_b/~c*?d=1&e=[2]|`3`!'];
  const { report } = await crawlPages({ '/': links(page), [page]: `<a href="${dead}">Gone</a>` });
  const markdown = await exported('markdown', report);
  const spans = tokensOf(markdown).flatMap(({ type, content }) => (type === 'code_inline' ? content : []));
  for (const url of [SITE + page, SITE + dead]) {
    expect(markdown).toContain(url);
    expect(spans).toContain(url);
  }
});

test('Markdown puts the new error first, then the link that most pages hold, and counts what it cuts', async () => {
  const old = Array.from({ length: 60 }, (_, n) => `/a-${n}`);
  const site = { '/': links(...old, '/b', '/y-footer'), '/b': links('/y-footer') };
  const before = (await crawlPages(site)).report;
  const after = (await crawlPages({ ...site, '/b': links('/y-footer', '/z-new') })).report;
  const markdown = await exported('markdown', { ...after, changes: compareReports(before, after) });
  expect(markdown.match(/^(## .*|- \S+)/gm).slice(0, 4)).toEqual([
    '## New: Broken links (1 error)',
    `- \`${SITE}/z-new\``,
    '## Broken links (61 errors)',
    `- \`${SITE}/y-footer\``,
  ]);
  expect(markdown).toContain('and 11 more');
});

test('an excerpt holds the chosen findings, says so, and passes no test that it left out', async () => {
  const { report } = await crawlPages(
    { '/': `${links('/gone', '/#lost')}<a href="https://crook.test/">www.bank.example</a>` },
    { checks: 'all', external: 'skip' },
  );
  const chosen = report.findings.filter(({ kind }) => kind === 'broken-fragment');
  const excerpt = excerptOfFindings(report, chosen, ['Warnings', '“lost”']);
  expect(excerpt.summary.rows).toEqual({ error: 0, warning: 1, notice: 0 });
  for (const format of ['markdown', 'junit']) {
    const text = await exported(format, excerpt);
    expect(text).toContain('Part of a report: 1 of 3 findings, chosen by Warnings, “lost”.');
    expect(text).not.toMatch(/\/gone|none found/);
  }
  expect([...unsafeUrls(excerpt)]).toEqual(['https://crook.test/']);
});

test('the sitemap holds the host where the start ends, and no page with hidden text', async () => {
  const [WWW, BLOG] = ['http://www.site.test', 'http://blog.site.test'];
  const [bees, rent] = [ARTICLES['/notes/bees'], ARTICLES['/notes/rent']];
  const pages = {
    [`${SITE}/`]: { status: 301, headers: { location: `${WWW}/` } },
    [`${WWW}/`]: links('/notes/bees', '/hacked', `${BLOG}/a`, `${BLOG}/b`, `${BLOG}/c`, `${BLOG}/d`),
    [`${WWW}/notes/bees`]: bees,
    [`${WWW}/hacked`]: rent,
    [`${BLOG}/a`]: bees,
    ...Object.fromEntries(['b', 'c', 'd'].map((name) => [`${BLOG}/${name}`, name])),
  };
  const { report, found } = await crawlSite(`${SITE}/`, {
    transport: fakeTransport((url) => pages[url]),
    checks: 'all',
  });
  expect(found.filter((each) => each.startsWith('duplicate'))).toHaveLength(1);
  report.findings.push({ kind: 'hidden-text', url: `${WWW}/hacked` });
  expect(await locsOf(report)).toEqual([`${WWW}/`, `${WWW}/notes/bees`]);
  expect(await exported('sitemap', report)).toContain('the pages of 1 other host are left out');
});
