import Graph from 'graphology';
import pagerank from 'graphology-metrics/centrality/pagerank.js';
import { expect, test } from 'vitest';
import { countChanges } from '../../../crawler-core/report/change-counts.ts';
import { compareReports } from '../../../crawler-core/report/changes.ts';
import { linksTo } from '../../../crawler-core/report/links-to.ts';
import { pagesRead } from '../../../crawler-core/report/pages-read.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { links } from '../../support/server.ts';

const SITE = 'http://site.test';
const crawlPages = (pages, options) =>
  crawlSite(`${SITE}/`, {
    transport: fakeTransport((url) => pages[url.replace(SITE, '')], { 'site.test': ['192.0.2.7'] }),
    ...options,
  });
const sitemap = (...paths) => ({
  headers: { 'content-type': 'application/xml' },
  html: `<urlset>${paths.map((path) => `<url><loc>${SITE}${path}</loc></url>`).join('')}</urlset>`,
});

test('rank agrees with graphology’s PageRank', async () => {
  // Every fifth page is a dead end; others link to themselves, twice to one page, or by a redirect.
  const pathOf = (page) => (page === 0 ? '/' : `/p${page}`);
  const targetsOf = (page) =>
    page % 5 === 4 ? [] : [page + 1, page + 2, page * 7, page * page, page].map((n) => n % 60);
  const [graph, pages] = [new Graph({ type: 'directed' }), { '/old': { status: 301, headers: { location: '/p9' } } }];
  for (let page = 0; page < 60; page++) {
    const hrefs = targetsOf(page).map((target) => (target === 9 && page % 2 ? '/old' : pathOf(target)));
    pages[pathOf(page)] = `Page ${page} ${links(...hrefs, '/gone')}`;
    for (const target of targetsOf(page)) if (target !== page) graph.mergeEdge(pathOf(page), pathOf(target));
  }
  const ranks = new Map((await crawlPages(pages)).pages.map(({ url, rank }) => [url.replace(SITE, ''), rank]));
  const expected = Object.entries(pagerank(graph, { tolerance: 1e-12, maxIterations: 1000, getEdgeWeight: null }));
  expect(expected).toHaveLength(60);
  for (const [path, rank] of expected) expect(Math.abs(ranks.get(path) - rank), path).toBeLessThan(1e-6);
});

test('a listed page may be an orphan, or closed to search engines', async () => {
  const pages = {
    '/': links('/linked', '/unlisted'),
    '/robots.txt': { headers: { 'content-type': 'text/plain' }, html: 'User-agent: *\nDisallow: /closed' },
    '/sitemap.xml': sitemap('/', '/linked', '/orphan', '/meta', '/header', '/closed', '/copy'),
    '/linked': 'Linked',
    '/orphan': 'Alone',
    '/unlisted': '<meta name=robots content=noindex>Unlisted',
    '/meta': `<meta name=robots content=noindex>${links('/header', '/copy')}`,
    '/header': { headers: { 'x-robots-tag': 'noindex' }, html: links('/meta') },
    '/copy': '<link rel=canonical href="http://other.test/">A copy',
  };
  const report = await crawlPages(pages, { checks: 'all', external: 'block' });
  expect(
    report.findings.map(({ kind, url, evidence }) => `${kind} ${url.replace(SITE, '')} ${evidence.cause}`),
  ).toEqual([
    'not-indexable /closed robots',
    'not-indexable /copy canonical',
    'not-indexable /header noindex',
    'not-indexable /meta noindex',
  ]);
  expect(report.pages.filter(({ orphan }) => orphan).map(({ url }) => url)).toEqual([`${SITE}/orphan`]);
});

test('a dead link gets the page that was meant, and never one with another number', async () => {
  const { findings } = await crawlPages({
    '/': links(
      '/guides/tomatos',
      '/guides/tomatoes',
      '/item-1041',
      '/item-1047#note-19',
      '/item-1047#harvst',
      '/zebra',
    ),
    '/guides/tomatoes': 'Tomatoes',
    '/item-1047': '<p id=note-1><p id=harvest>',
  });
  expect(findings.flatMap(({ suggestion }) => suggestion ?? [])).toEqual([
    `${SITE}/guides/tomatoes`,
    `${SITE}/item-1047#harvest`,
  ]);
});

test('the inventory has subdomains, templates, forms and outside scripts', async () => {
  const home = `${links('/item?id=1', '/item?id=2')}<script>api = "https://api.site.test:8443/v1"</script>
    <form action=/search><input type=text name=q></form><script src="http://cdn.test/a.js"></script>`;
  const { inventory } = await crawlPages({ '/': home }, { checks: 'all', external: 'skip' });
  expect(inventory.subdomains).toMatchObject([{ hostname: 'site.test' }, { hostname: 'api.site.test', ports: [8443] }]);
  expect(inventory.templates[0]).toMatchObject({ count: 2, parameters: ['id'] });
  expect(inventory.forms).toMatchObject([{ action: `${SITE}/search`, isSearch: true }]);
  expect(inventory.outside).toMatchObject([{ host: 'cdn.test', scripts: ['http://cdn.test/a.js'] }]);
});

test('links to a URL include those that redirect there', async () => {
  const { store } = await crawlPages({
    '/': links('/a#top', '/old', '/b'),
    '/old': { status: 301, headers: { location: '/a' } },
    '/a': 'A',
  });
  const lines = [];
  for await (const { line, url } of linksTo(store, 'site.test/a')) lines.push(`${line} ${url}`);
  expect(lines).toEqual([`1 ${SITE}/a#top`, `2 ${SITE}/old`]);
});

test('rules set findings aside and change their severity', async () => {
  const { summary, findings, ignored } = await crawlPages(
    { '/': links('/old/a', '/b') },
    { ignore: [{ url: '/old/*', reason: 'Retired' }], severities: { 'broken-link': 'notice' } },
  );
  expect(summary.findings).toEqual({ error: 0, warning: 0, notice: 1 });
  expect([findings, ignored]).toMatchObject([[{ url: `${SITE}/b` }], [{ url: `${SITE}/old/a`, reason: 'Retired' }]]);
});

test('only what was tested again is called fixed', async () => {
  const before = await crawlPages({ '/': links('/mended', '/unlinked', '/excluded', '/walled', '/still') });
  const home = `${links('/mended', '/excluded', '/walled', '/still', '/new')}<script src="http://cdn.test/a.js"></script>`;
  const after = await crawlPages(
    { '/': home, '/mended': 'Back', '/walled': { status: 403 } },
    { exclude: ['/excluded'], external: 'skip' },
  );
  const changes = compareReports(before, after);
  const pathsOf = (findings) => findings.map(({ url }) => url.replace(SITE, ''));
  expect(pathsOf(changes.fixed)).toEqual(['/mended', '/unlinked']);
  expect(pathsOf(changes.notRetested)).toEqual(['/excluded', '/walled']);
  expect(pathsOf(after.findings.filter(({ id }) => changes.new.includes(id)))).toEqual(['/new', '/walled']);
  expect(changes).toMatchObject({ unchanged: 1, newScriptHosts: ['cdn.test'] });
});

test('a crawl that starts elsewhere fixes nothing that it did not see', async () => {
  const pages = { '/': links('/gone'), '/island': 'No links' };
  const after = await crawlSite(`${SITE}/island`, { transport: fakeTransport((url) => pages[url.replace(SITE, '')]) });
  expect(compareReports(await crawlPages(pages), after)).toMatchObject({
    fixed: [],
    notRetested: [{ url: `${SITE}/gone` }],
  });
});

test('a removed link is fixed, however many outside links were skipped', async () => {
  const outside = Array.from({ length: 25 }, (_, n) => `http://other.test/${n}`);
  const before = await crawlPages({ '/': links('/gone', 'http://other.test/9') });
  const { fixed, notRetested } = compareReports(
    before,
    await crawlPages({ '/': links(...outside) }, { external: 'skip' }),
  );
  expect([fixed, notRetested]).toMatchObject([[{ url: `${SITE}/gone` }], [{ url: 'http://other.test/9' }]]);
});

test('the pages that screens list are those that the summary counts, however many redirects lead to them', async () => {
  const to = (location) => ({ status: 301, headers: { location } });
  const { pages, summary } = await crawlPages({
    '/': links('/a', '/old-a', '/old-b', '/older-b', '/stub', '/gone', '/logo.png'),
    '/a': 'A',
    '/old-a': to('/a'),
    '/old-b': to('/b'),
    '/older-b': to('/b'),
    '/b': 'B',
    '/stub': '<meta http-equiv="refresh" content="0; url=/c">',
    '/c': 'C',
    '/logo.png': { headers: { 'content-type': 'image/png' } },
  });
  expect(pagesRead(pages).map(({ url }) => url.replace(SITE, ''))).toEqual(['/', '/a', '/b', '/c', '/stub']);
  expect(summary.pages).toBe(5);
});

test('changes are counted in rows, as findings are', async () => {
  const picture = (name) => `<img src="/${name}.png" srcset="/${name}@2x.png 2x, /${name}@3x.png 3x">`;
  const before = await crawlPages({ '/': picture('mug') + links('/still') });
  const after = await crawlPages({ '/': picture('jug') + links('/still') });
  const counts = countChanges(compareReports(before, after), after.findings);
  expect(counts).toEqual({ new: 1, fixed: 1, unchanged: 1, notRetested: 0 });
});
