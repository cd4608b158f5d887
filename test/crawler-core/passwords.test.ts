import { expect, test } from 'vitest';
import { withoutPasswords } from '../../crawler-core/urls/passwords.ts';
import { linksJson } from '../../crawler-core/workflows/links/export.ts';
import { toLogRows } from '../../crawler-core/workflows/links/log.ts';
import { crawlSite, fakeTransport } from '../support/crawl.ts';

test.each([
  ['see https://li:secret@a.test/x.', 'see https://li@a.test/x.'],
  ['ftp://li@mail.test:se@cr:et@a.test/', 'ftp://li@mail.test@a.test/'],
  ['redis://:se/cr#et?@a.test', 'redis://@a.test'],
  ['jdbc:mysql://li:12secret@[::1]/db', 'jdbc:mysql://li@[::1]/db'],
  ['(//li:secret@a.test) hxxp[://]li:secret@a[.]test', '(//li@a.test) hxxp[://]li@a[.]test'],
  ['li:secret@a.test/x', 'li@a.test/x'],
  [
    '/out?to=http%3A%2F%2Fli%3Ase%2540cret%40a.test%2F&by=li@a.test',
    '/out?to=http%3A%2F%2Fli%40a.test%2F&by=li@a.test',
  ],
])('%s loses its password', (text, clean) => {
  expect(withoutPasswords(text)).toBe(clean);
});

test.each([
  'https://a.test:8080/@li',
  'https://a.test:8080?mail=li@a.test',
  'http://[::1]:80/logo@2x.png',
  'http://localhost:PORT/@vite/client',
  'https://a.test/fit//format:webp@2x.png',
  'https://a.test/?to=http%3A%2F%2Fb.test%3A81%2Fli%40b.test',
  'https://a.test/?to=http://b.test&by=mail:li@b.test',
  'mailto:li@a.test/ E-mail:li@a.test git@a.test:li/repo.git',
])('%s has none', (text) => {
  expect(withoutPasswords(text)).toBe(text);
});

test.each([' //a:', '://a:b@', 'a:', '%3A%2F%2Fa%3A'])('a long run of %j is read quickly', (piece) => {
  const startedAt = performance.now();
  withoutPasswords(`${piece.repeat(100_000)} @`);
  expect(performance.now() - startedAt).toBeLessThan(3000);
});

test('no password of a site reaches the store, and its links are still judged', async () => {
  const at = (path, scheme = 'https') => `${scheme}://li:Hunter2@a.test/${path}`;
  const typed = (type, html) => ({ headers: { 'content-type': type }, html });
  const answers = {
    '/': `<title>${at('title')}</title><meta name="description" content="${at('about')}">
      <link rel="canonical" href="${at('')}"><link rel="stylesheet" href="/style.css"><script src="${at('js')}"></script>
      <a href="${at('gone')}">${'long '.repeat(36)}${at('gone')}</a> <img src="//li:Hunter2@a.test/img" alt="${at('alt')}">
      <p>Try https://li:<b>Hunter2</b>&#64;a.test/prose</p> <pre>${at('sample')}</pre> <form action="${at('form')}"></form>
      <a href="${at('file', 'ftp')}">1</a> <a href="https://li:my Hunter2@a b/">2</a> <a href="https://li:a#Hunter2@a.test/">3</a>
      <a href="/moved">4</a> <a href="/?to=${encodeURIComponent(at('in'))}#${at('hash')}">5</a>
      <a href="https://bank.test:Hunter2@evil.test/">6</a>`,
    '/moved': { status: 301, headers: { location: at('target') } },
    '/style.css': typed('text/css', `a { background: url(${at('css')}) }`),
    '/robots.txt': typed('text/plain', `Sitemap: ${at('map.xml')}`),
    '/map.xml': typed('text/xml', `<urlset><url><loc>${at('listed')}</loc></url></urlset>`),
  };
  const transport = fakeTransport((url) => answers[new URL(url).pathname]);
  const { found, store, report } = await crawlSite('https://a.test/', { transport, checks: 'all' });
  const tables = ['seen', 'visits', 'mentions', 'contents', 'sitemaps', 'looks', 'probes'];
  const stored = JSON.stringify([report, await Promise.all(tables.map((table) => store.list(table, 1000)))]);
  expect(stored.match(/.{0,40}Hunter2/gi)).toBeNull();
  const dead = ['gone', 'img', 'prose', 'css', 'listed'].map((path) => `broken-link https://li@a.test/${path}`);
  expect(found).toEqual(expect.arrayContaining([...dead, 'deceptive-link https://bank.test@evil.test/']));
});

test.each([
  ['https://li:Hunter2@a.test/', 'https://li:Hunter2@a.test/'],
  ['https://li:Hunter2@a.test/', 'a.test as li:Hunter2…'],
  ['https://a.test/', 'ftp://li:Hunter2@b.test/'],
  ['https://www.google.com/url?q=https%3A%2F%2Fli%3AHunter2%40a.test%2F', 'a.test'],
])('neither the log nor an export keeps the password of %s shown as %s', (url, text) => {
  const link = { url, text, disguises: [], count: 1 };
  const rows = toLogRows([link], 'https://li:Hunter2@chat.test/', 1);
  expect(rows).toHaveLength(1);
  expect(JSON.stringify(rows) + linksJson([link], {})).not.toContain('Hunter2');
});

test('nor does one that a rendered page leads to', async () => {
  const exit = 'https://li:Hunter2@b.test/';
  const hops = (url) => [
    { url, status: 200, via: 'script' },
    { url: exit, status: null },
  ];
  const renderer = { render: async ({ url }) => ({ kind: 'rendered', hops: hops(url), missing: [], script: exit }) };
  const transport = fakeTransport((url) => (url === 'https://a.test/' ? '<script>leave()</script>' : undefined));
  const { store, report } = await crawlSite('https://a.test/', { transport, renderer, checks: 'all', render: 'all' });
  const stored = JSON.stringify([report, await store.list('looks', 100), await store.list('visits', 100)]);
  expect(stored).toContain('https://li@b.test/');
  expect(stored).not.toContain('Hunter2');
});
