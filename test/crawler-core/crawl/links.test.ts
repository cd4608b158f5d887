import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { crawlSite } from '../../support/crawl.ts';
import { file, links, redirect, reply, serve } from '../../support/server.ts';

test('a relative link is resolved against the final URL', async () => {
  const site = await serve({
    '/': links('/docs'),
    '/docs': redirect('/docs/'),
    '/docs/': links('intro'),
    '/docs/intro': 'Hi',
  });
  expect(await crawlSite(site.url())).toMatchObject({ urls: ['/', '/docs', '/docs/intro'], found: [] });
});

test('a relative <base> counts', async () => {
  const site = await serve({ '/forum/t/7/': `<base href="/forum/">${links('faq')}`, '/forum/faq': 'Ask' });
  expect(await crawlSite(site.url('/forum/t/7/'))).toMatchObject({ urls: ['/forum/faq', '/forum/t/7/'], found: [] });
});

test('a comma inside a srcset URL stays there', async () => {
  const image = file('image/jpeg', 'x');
  const site = await serve({
    '/': '<img srcset="/i/a.jpg?q=85,0 1x, /i/b.jpg 2x">',
    '/i/a.jpg': image,
    '/i/b.jpg': image,
  });
  expect(await crawlSite(site.url())).toMatchObject({ urls: ['/', '/i/a.jpg?q=85,0', '/i/b.jpg'], found: [] });
});

test('connection hints are not requested', async () => {
  const fonts = await serve();
  const site = await serve({
    '/': `<link rel="preconnect" href="${fonts.origin}"><link rel="dns-prefetch" href="${fonts.origin}">`,
  });
  expect((await crawlSite(site.url())).found).toEqual([]);
  expect(fonts.requests).toEqual([]);
});

test('protected addresses, share and reply buttons and oEmbed links are listed, not requested', async () => {
  const widgets = [
    '/cdn-cgi/l/email-protection',
    '/post/?cpage=2&replytocom=7',
    '/wp-json/oembed/1.0/embed?url=x',
    'https://twitter.com/intent/tweet?text=hi',
  ];
  const site = await serve({
    '/': links(`${widgets[0]}#4a2b`, ...widgets.slice(1), 'mailto:a@site.test', 'javascript:go()'),
  });
  const { found, urls, skipped } = await crawlSite(site.url());
  expect({ found, urls, skipped }).toEqual({
    found: [],
    urls: ['/'],
    skipped: { widget: widgets, 'not-http': ['mailto:a@site.test'] },
  });
});

test('malformed links are reported, and the good ones beside them checked', async () => {
  const site = await serve({ '/': links('http://', '/good', 'http://host:port/x', '/gone'), '/good': 'Fine' });
  const { findings, urls } = await crawlSite(site.url());
  expect(urls).toEqual(['/', '/gone', '/good']);
  expect(findings.map(({ url, evidence }) => [url, evidence.cause])).toEqual([
    ['http://', 'malformed'],
    [site.url('/gone'), 'status'],
    ['http://host:port/x', 'malformed'],
  ]);
});

test('two pages that link to one missing page give one finding, with each link’s text and line', async () => {
  const site = await serve({
    '/': links('/a', '/b'),
    '/a': '\n\n<a href="/gone">Old <b>news</b></a>',
    '/b': '<a rel="nofollow" href="gone#x">Here</a>',
  });
  const { findings } = await crawlSite(site.url());
  expect(findings).toMatchObject([
    { kind: 'broken-link', severity: 'error', url: site.url('/gone'), related: [site.url('/a'), site.url('/b')] },
  ]);
  expect(findings[0].evidence.links).toEqual([
    { page: site.url('/a'), text: 'Old news', line: 3, element: 'a' },
    { page: site.url('/b'), text: 'Here', line: 1, element: 'a' },
  ]);
});

test('style sheets are read through @import, each against its own address', async () => {
  const site = await serve({
    '/': '<link rel="stylesheet" href="/css/a.css">',
    '/css/a.css': file('text/css', '@import "deep/b.css";'),
    '/css/deep/b.css': reply(
      200,
      { 'content-type': 'text/css', 'content-encoding': 'gzip' },
      gzipSync('p { background: url(dot.png) }'),
    ),
  });
  expect((await crawlSite(site.url())).found).toEqual(['broken-link /css/deep/dot.png']);
});

test('a page that comes with no type is read as a browser reads it', async () => {
  const site = await serve({ '/': (_request, response) => response.end(`<!DOCTYPE html>${links('/gone')}`) });
  expect((await crawlSite(site.url())).found).toEqual(['broken-link /gone']);
});

test('the links of an error page are not followed', async () => {
  const site = await serve({ '/': links('/gone'), '*': reply(404, {}, links('more/')) });
  expect((await crawlSite(site.url())).urls).toEqual(['/', '/gone']);
});

test('full URLs in prose and text files are crawled inside the scope, and the others listed', async () => {
  const [site, other] = [await serve(), await serve()];
  Object.assign(site.routes, {
    '/': `<p>See ${site.origin}/pro<wbr>se. Or ${other.url('/x')}, or www.example.org.</p>
      <p>Ask ${site.origin}/users/{id} or ${site.origin}/teams/&lt;id&gt;.</p>
      <pre>curl ${site.origin}/sample</pre><p><code>${site.origin}/inline</code></p>${links('/notes.txt')}`,
    '/notes.txt': file('text/plain', `\`\`\`\n${site.origin}/fenced\n\`\`\`\nMoved to <${site.origin}/noted>.`),
  });
  const { found, findings, skipped } = await crawlSite(site.url());
  expect(found).toEqual(['broken-link /noted', 'broken-link /prose']);
  expect(findings[0].evidence.links).toEqual([{ page: site.url('/notes.txt'), text: '', line: 4, element: 'text' }]);
  expect(new Set(skipped.written)).toEqual(
    new Set([other.url('/x'), 'http://www.example.org/', '/users/%7Bid%7D', '/teams/']),
  );
  expect(other.requests).toEqual([]);
});

test('links that act are listed, never requested, even behind a redirect', async () => {
  const site = await serve({
    '/': `${links('/logout', '/bye')}<a href="/posts/7" data-method="delete">x</a>`,
    '/bye': redirect('/sign-out'),
  });
  expect((await crawlSite(site.url())).skipped).toEqual({ action: ['/logout', '/posts/7', '/sign-out'] });
  expect(site.paths()).toEqual(['/robots.txt', '/', '/sitemap.xml', '/bye', '/']);
});

test('a URL that one link may not reach is requested when another may', async () => {
  const site = await serve({
    '/': `<a href="/posts/7" data-method="delete">x</a>${links('/list')}`,
    '/list': links('/posts/7'),
    '/posts/7': 'Post',
  });
  const { urls, skipped } = await crawlSite(site.url());
  expect([urls, skipped]).toEqual([['/', '/list', '/posts/7'], {}]);
});

test('a URL that one link showed to act is still left when a recrawl meets a plain link to it', async () => {
  const site = await serve({ '/': '<a href="/account/leave">Log out</a>' });
  const first = await crawlSite(site.url());
  site.routes['/'] += links('/other');
  site.routes['/other'] = links('/account/leave');
  expect((await first.recrawl()).skipped).toEqual({ action: ['/account/leave'] });
  expect(site.paths()).not.toContain('/account/leave');
});

test('a token that every link carries names a session, so only the links that act by their words are left', async () => {
  const paths = ['/topic', '/forum', '/profile', '/delete'].map((path) => `${path}?id=5&token=9f86d081884c`);
  const site = await serve({ '/': links(...paths), '*': 'A page' });
  expect((await crawlSite(site.url())).skipped).toEqual({ action: [paths[3]] });
});
