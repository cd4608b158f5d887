import { expect, test } from 'vitest';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { links } from '../../support/server.ts';

const to = (location) => ({ status: 301, headers: { location } });
const crawlWeb = (web, start, { addresses, ...options } = {}) =>
  crawlSite(start, { transport: fakeTransport((url) => web[url], addresses), ...options });
const hostsAsked = ({ sent }) => [...new Set(sent.map(({ url }) => new URL(url).host))].sort();

test('subdomains are crawled; other sites and other ports are only asked for their status', async () => {
  const others = ['https://a.test:8443/', 'https://nota.test/'];
  const web = { 'https://a.test/': links('https://blog.a.test/', ...others) };
  for (const url of ['https://blog.a.test/', ...others]) web[url] = links('next');
  expect((await crawlWeb(web, 'https://a.test/')).found).toEqual(['broken-link https://blog.a.test/next']);
});

test('the scope follows the start URL to https and off www', async () => {
  const web = { 'http://www.a.test/': to('https://a.test/'), 'https://a.test/': links('/gone') };
  expect((await crawlWeb(web, 'http://www.a.test/', { external: 'block' })).found).toEqual([
    'broken-link https://a.test/gone',
  ]);
});

test('a start URL that moves to another site says where to crawl instead', async () => {
  const { summary } = await crawlWeb(
    { 'https://a.test/': to('https://b.test/'), 'https://b.test/': links('/x') },
    'https://a.test/',
  );
  expect(summary.ending).toMatchObject({
    kind: 'unreadable',
    reason: expect.stringContaining('Crawl https://b.test/ instead'),
  });
});

test('a folder’s links out are checked and not followed', async () => {
  const web = {
    'https://a.test/docs/intro': links('more', '/docs-old/', '/gone'),
    'https://a.test/docs/more': links('lost'),
    'https://a.test/docs-old/': links('/never'),
  };
  expect((await crawlWeb(web, 'https://a.test/docs/intro', { scope: 'folder' })).found).toEqual([
    'broken-link /docs/lost',
    'broken-link /gone',
  ]);
});

test('with outside links blocked, no link, redirect, robots.txt or sitemap leads a request out', async () => {
  const web = {
    'https://a.test/': links('https://b.test/', '/away', 'https://sub.a.test/'),
    'https://a.test/away': to('https://c.test/'),
    'https://a.test/robots.txt': 'Sitemap: https://d.test/map.xml',
    'https://a.test/sitemap.xml': to('https://e.test/map.xml'),
    'https://sub.a.test/robots.txt': to('https://f.test/robots.txt'),
    'https://sub.a.test/': 'Hi',
  };
  const report = await crawlWeb(web, 'https://a.test/', { external: 'block' });
  expect(hostsAsked(report)).toEqual(['a.test', 'sub.a.test']);
  expect(report).toMatchObject({ found: [], skipped: { external: ['https://b.test/', 'https://c.test/'] } });
});

test('check judges just the given URLs, with their fragments', async () => {
  const web = { 'https://a.test/': `<p id="here">${links('/never')}` };
  const report = await crawlWeb(web, ['https://a.test/#here', 'https://a.test/#lost', 'https://b.test/gone'], {
    mode: 'check',
  });
  expect(report).toMatchObject({
    urls: ['/', 'https://b.test/gone'],
    found: ['broken-link https://b.test/gone', 'broken-fragment /#lost'],
  });
});

const INWARD = [
  '127.0.0.1',
  '0x7f.1:81',
  '[::1]',
  '[::ffff:10.0.0.1]',
  '[64:ff9b::a00:1]',
  '192.168.0.1',
  '0.0.0.0',
  'localhost',
  'printer.local',
  'wiki',
];
const LINK_LOCAL = 'http://169.254.0.9/';

test('a public site’s links, redirects and sitemaps lead no request to a private address', async () => {
  const web = {
    'https://a.test/': links(...INWARD.map((host) => `http://${host}/`), '/in'),
    'https://a.test/in': to(LINK_LOCAL),
    'https://a.test/robots.txt': 'Sitemap: http://10.0.0.2/map.xml',
  };
  const report = await crawlWeb(web, 'https://a.test/');
  expect([hostsAsked(report), report.found]).toEqual([['a.test'], []]);
  expect(report.skipped['private-address']).toHaveLength(INWARD.length + 1);
});

test('a private site may link to private addresses, but not to link-local ones', async () => {
  const web = { 'https://staging.a.test/': links('http://10.0.0.3/', LINK_LOCAL) };
  const report = await crawlWeb(web, 'https://staging.a.test/', { addresses: { 'staging.a.test': ['10.0.0.1'] } });
  expect(hostsAsked(report)).toEqual(['10.0.0.3', 'staging.a.test']);
});

test('a name with one public address is public, and the transport is told so', async () => {
  const reaches = new Set();
  const transport = fakeTransport((_url, { reach }) => void reaches.add(reach), {
    'a.test': ['10.0.0.1', '93.184.216.34'],
  });
  await crawlSite('https://a.test/', { transport });
  expect([...reaches]).toEqual(['public']);
});

test('links found on a public page are checked with that page’s reach', async () => {
  const report = await crawlWeb({}, ['http://10.0.0.1/', 'https://b.test/', 'https://a.test/logout'], {
    mode: 'check',
    foundOn: 'https://a.test/',
  });
  expect(report.urls).toEqual(['https://b.test/']);
});

test('a folder’s start URL may redirect out of it without widening the scope', async () => {
  const web = { 'https://a.test/docs/': to('/manual.html'), 'https://a.test/manual.html': links('/shop/') };
  expect((await crawlWeb(web, 'https://a.test/docs/', { scope: 'folder' })).urls).toEqual(['/docs/']);
});

test('a subdomain that is down has broken links, and one whose robots.txt alone fails is not followed', async () => {
  const web = {
    'https://a.test/': links('https://down.a.test/', 'https://up.a.test/'),
    'https://down.a.test/robots.txt': { status: 502 },
    'https://down.a.test/': { status: 502 },
    'https://up.a.test/robots.txt': { status: 500 },
    'https://up.a.test/': links('/never'),
  };
  expect(await crawlWeb(web, 'https://a.test/')).toMatchObject({
    found: ['broken-link https://down.a.test/'],
    skipped: { 'robots-unavailable': ['https://up.a.test/'] },
  });
});

test.each([
  ['a malformed link to its own host', links('https://a.test]'), { found: ['broken-link https://a.test]'] }],
  ['a host of 20,000 labels', links(`https://${'a.'.repeat(20_000)}test/`), { found: [] }],
  ['a srcset of endless brackets', `<img srcset="/gone ${'()'.repeat(4e6)}">`, { found: ['broken-link /gone'] }],
  [
    'an enormous base',
    `<base href="/${'b'.repeat(1e5)}/">${links('x').repeat(3000)}`,
    { skipped: { 'cut-short': ['/'] } },
  ],
])('a page with %s is reported on', async (_name, html, report) => {
  for (const scope of ['site', 'folder'])
    expect(await crawlWeb({ 'https://a.test/': html }, 'https://a.test/', { scope })).toMatchObject(report);
});
