import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Robots } from '../../../crawler-core/crawl/frontier/robots.ts';
import { crawlSite } from '../../support/crawl.ts';
import { file, handle, links, redirect, reply, serve } from '../../support/server.ts';

const text = (body) => file('text/plain', body);
const urlset = (...urls) => `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join('\n')}</urlset>`;

test('a robots.txt with a byte order mark is obeyed, and what it excludes is listed', async () => {
  const site = await serve({
    '/robots.txt': text('\ufeffUser-agent: *\nDisallow: /private'),
    '/': links('/private', '/via'),
    '/via': redirect('/private/2'),
  });
  expect((await crawlSite(site.url())).skipped).toEqual({ robots: ['/private', '/private/2'] });
  expect(site.paths().filter((path) => path.startsWith('/private'))).toEqual([]);
  expect((await crawlSite(site.url(), { ignoreRobots: true })).urls).toContain('/private');
});

test('after a redirect to www, that host’s own rules hold', async () => {
  const site = await serve();
  const www = `http://www.a.test:${site.port}`;
  const pages = { '/robots.txt': text('User-agent: *\nDisallow: /x'), '/': links('/x', '/y'), '/y': 'Why' };
  site.routes['*'] = (request, response) =>
    handle(
      request.headers.host.startsWith('www.') ? (pages[request.url] ?? reply(404)) : redirect(www + request.url),
      request,
      response,
    );
  const { urls, skipped } = await crawlSite(`http://a.test:${site.port}/`);
  expect([urls, skipped]).toEqual([['/', `${www}/y`], { robots: [`${www}/x`] }]);
});

test.each([
  ['User-agent: *\nDisallow: /\n\nUser-agent: linksift\nDisallow: /a', '/b', undefined],
  ['User-agent: *\nDisallow: /\n\nUser-agent: linksift\nDisallow: /a', '/a', 'robots'],
  ['User-agent: *\nDisallow: /\n\nUser-agent: linksift\n', '/a', undefined],
  ['User-agent: linksift\nDisallow: /a\n\nUser-agent: linksift', '/a', 'robots'],
  ['User-agent: *\nDisallow: /~ann', '/%7Eann/notes', 'robots'],
  ['User-agent: *\nDisallow: /%7eann', '/~ann', 'robots'],
  ['User-agent: *\nDisallow: /*?tag[]=', '/list?tag[]=1', 'robots'],
  ['User-agent: *\nDisallow: /长城', '/%E9%95%BF%E5%9F%8E', 'robots'],
  ['User-agent: *\nDisallow: /a-%2A.html', '/a-*.html', 'robots'],
  ['User-agent: *\nDisallow: /a-%24', '/a-$', 'robots'],
  ['User-agent: *\nDisallow: /$metadata', '/$metadata', 'robots'],
  ['User-agent: *\nDisallow: /a$ # only itself', '/a', 'robots'],
  ["User-agent: *\nDisallow: /*?q=it's", '/?q=it%27s', 'robots'],
  ['User-agent: *\nDisallow: /*?', '/a?', 'robots'],
  ['User-agent: *\nDisallow: /*?\nAllow: /*?$', '/a?', undefined],
  ['User-agent: *\nDisallow: /a\nAllow: /a', '/a', undefined],
  ['User-agent: *\nAllow: /a\nDisallow: /a/b', '/a/b', 'robots'],
  ['User-agent: linksift\rDisallow: /a\rUser-agent: LINKSIFT\rDisallow: /b', '/a', 'robots'],
  ['User-agent: *\nSitemap: https://a.test/map\nUser-agent: other\nDisallow: /', '/', 'robots'],
  ['User-agent: *\nCrawl-delay: 1\n\nUser-agent: other\nDisallow: /', '/', undefined],
  ['User-agent: *\nCrawl-delay: 86400', '/', 'crawl-delay'],
])('%j gives %s the verdict %s', (rules, path, verdict) => {
  const robots = new Robots();
  robots.learn('https://a.test', rules);
  expect([robots.refusal(`https://a.test${path}`), robots.refusal(`https://b.test${path}`)]).toEqual([
    verdict,
    undefined,
  ]);
});

test('Crawl-delay spaces the requests', async () => {
  const site = await serve({
    '/robots.txt': text('User-agent: *\nCrawl-delay: 7'),
    '/': links('/a', '/b', '/c'),
    '*': 'Page',
  });
  const { sent } = await crawlSite(site.url());
  expect(new Set(sent.map(({ url }) => url)).size).toBe(6);
  expect(Math.min(...sent.slice(1).map(({ at }, index) => at - sent[index].at))).toBeGreaterThanOrEqual(7000);
});

test('a failing robots.txt closes the audited host, but does not hide that an outside link is broken', async () => {
  const down = await serve({ '*': reply(500) });
  expect((await crawlSite(down.url())).summary.ending).toEqual({
    kind: 'unreadable',
    cause: 'outage',
    phrase: { key: 'unreadable.at', values: [down.url(), { key: 'skip.robots-unavailable' }] },
    reason: expect.stringContaining('robots.txt'),
  });
  expect(new Set(down.paths())).toEqual(new Set(['/robots.txt']));
  const site = await serve({ '/': links(down.url()) });
  expect((await crawlSite(site.url())).found).toEqual([`broken-link ${down.url()}`]);
});

test('no link is followed where robots.txt gives no answer', async () => {
  const site = await serve({ '/robots.txt': ({ socket }) => socket.resetAndDestroy(), '/': links('/a') });
  const { skipped, coverage } = await crawlSite(site.url());
  expect([skipped, coverage.complete]).toEqual([{ 'robots-unavailable': ['/'] }, false]);
  expect(new Set(site.paths())).toEqual(new Set(['/robots.txt', '/']));
});

test('no link is followed where robots.txt breaks off, and the rules that came are obeyed', async () => {
  const site = await serve({
    '/robots.txt': (_request, response) =>
      response
        .writeHead(200, { 'content-length': 99 })
        .write('User-agent: *\nDisallow: /a\n', () => response.destroy()),
    '/': links('/private'),
  });
  const { skipped, coverage } = await crawlSite(site.url());
  expect([skipped, coverage.complete]).toEqual([{ 'robots-unavailable': ['/'] }, false]);
  await crawlSite(site.url('/a'));
  expect(new Set(site.paths())).toEqual(new Set(['/robots.txt', '/']));
});

test('a rule that the size limit cuts in two is not obeyed', async () => {
  const rules = `${'User-agent: *\nDisallow: /a\n#'.padEnd(512 * 1024 - '\nDisallow: /'.length)}\nDisallow: /private`;
  const site = await serve({ '/robots.txt': text(rules), '/': links('/a') });
  expect((await crawlSite(site.url())).skipped).toEqual({ robots: ['/a'] });
});

test('the rules that five redirects lead to hold for the first host', async () => {
  const other = await serve({ '/5': text('User-agent: *\nDisallow: /a') });
  for (const hop of [1, 2, 3, 4]) other.routes[`/${hop}`] = redirect(`/${hop + 1}`);
  const site = await serve({ '/robots.txt': redirect(other.url('/1')), '/': links('/a') });
  expect((await crawlSite(site.url())).skipped).toEqual({ robots: ['/a'] });
});

test('sitemaps are read through an index, gzipped, as text and as feeds', async () => {
  const site = await serve({ '/': 'Home', '/a': 'A', '/b': 'B', '/c': 'C', '/d': links('/e'), '/e': 'E' });
  const parts = ['/1.xml.gz', '/2.txt', '/3.rss', '/moved', '/lost.xml'];
  Object.assign(site.routes, {
    '/robots.txt': text(`Sitemap: ${site.url('/index.xml')}`),
    '/index.xml': file(
      'text/xml',
      `<sitemapindex>${parts.map((path) => `<sitemap><loc>${site.url(path)}</loc></sitemap>`).join('')}</sitemapindex>`,
    ),
    '/1.xml.gz': file(
      'application/gzip',
      gzipSync(urlset(site.url('/a'), site.url('/gone'), 'https://live.example/a')),
    ),
    '/2.txt': text(`${site.url('/b')}\r\n`),
    '/3.rss': file('application/rss+xml', `<rss><channel><item><link>${site.url('/c')}</link></item></channel></rss>`),
    '/moved': redirect('/4.atom'),
    '/4.atom': file('application/atom+xml', '<feed><entry><link href="/d"/></entry></feed>'),
  });
  const { urls, pages, findings, skipped } = await crawlSite(site.url());
  expect(urls).toEqual(['/', '/a', '/b', '/c', '/d', '/e', '/gone']);
  expect(pages.map(({ depth }) => depth)).toEqual([0, 1, 1, 1, 1, 2, 1]);
  expect(findings).toMatchObject([{ url: site.url('/gone'), related: [site.url('/1.xml.gz')] }]);
  expect(skipped).toEqual({ 'sitemap-outside': ['/1.xml.gz'], 'sitemap-unreadable': ['/lost.xml'] });
});

test.each([
  ['starts with blank lines', 200, '\n\n  <?xml version="1.0"?>'],
  ['comes with status 404', 404, ''],
])('a sitemap that %s is crawled', async (_name, status, start) => {
  const site = await serve({ '/': 'Home', '/a': 'A' });
  site.routes['/sitemap.xml'] = reply(status, {}, start + urlset(site.url('/a')));
  expect((await crawlSite(site.url())).urls).toEqual(['/', '/a']);
});
