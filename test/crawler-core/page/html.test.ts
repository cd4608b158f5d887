import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRendered } from '../../../crawler-core/crawl/fetch/render.ts';
import { readHtml } from '../../../crawler-core/page/html.ts';
import { plainParser } from '../../../crawler-core/page/parser.ts';

const read = (html, contentType = 'text/html; charset=utf-8') =>
  readHtml({ format: 'html', url: 'http://a.test/dir/page', contentType, bytes: Buffer.from(html) });
const urlsOf = (...args) => read(...args).links.map(({ url }) => url.replace('http://a.test', ''));

test.each([
  '<A HREF=/x>',
  '<a href=" \n&#47;x\t">',
  '<a href="/x" href="/y">',
  '<a href="\\x">',
  '<area href="/x">',
  '<iframe src="/x"></iframe>',
  '<frame src="/x">',
  '<img src="/x">',
  '<img src="data:," data-src="/x">',
  '<img data-lazy-src="/x">',
  '<img data-original="/x">',
  '<img data-lazy-srcset="/x 2x">',
  '<source data-srcset="/x 2x">',
  '<iframe data-src="/x"></iframe>',
  '<video data-poster="/x">',
  '<div data-bg="/x">',
  '<hero-banner data-background-image="url(\'/x\')">',
  '<meta property="og:image" content="/x"><meta property="og:image:width" content="1200">',
  '<meta property="og:video:secure_url" content="/x"><meta property="og:video:type" content="video/mp4">',
  '<meta name="twitter:image:src" content="/x"><meta name="twitter:image:alt" content="A pontoon">',
  '<meta name="image" property="og:image" content="/x">',
  '<meta itemprop="thumbnailUrl" content="/x">',
  '<source srcset="/x 2x">',
  '<script src="/x"></script>',
  '<video poster="/x">',
  '<audio src="/x">',
  '<track src="/x">',
  '<embed src="/x">',
  '<object data="/x">',
  '<input type="image" src="/x">',
  '<link rel="canonical" href="/x">',
  '<link rel="alternate" hreflang="de" href="/x">',
  '<link rel="preconnect stylesheet" href="/x">',
  '<link rel="preload" imagesrcset="/x 1x">',
  '<svg><use xlink:href="/x#icon"/></svg>',
  '<svg><title/></svg><a href="/x">',
  '<p style="background: url(&quot;/x&quot;)">',
  '<style>p { background: url(/x) }</style>',
  '<noscript><img src="/x"></noscript>',
  '<template shadowrootmode="open"><a href="/x"></a></template>',
  '<table><b><a href="/x"</i><p></table',
  '<a href="../x"><base href="/b/">',
  '<base href="http://["><a href="../x">',
])('%j links to /x', (html) => expect(urlsOf(html)).toEqual(['/x']));

test.each([
  '<!-- <a href="/x"> -->',
  '<textarea><a href="/x"></textarea>',
  '<script>"<a href=/x>"</script>',
  '<template><template></template><a href="/x"></template>',
  '<link href="/x">',
  '<link rel="pingback" href="/x">',
  '<base href="/x/"><svg><use href="#icon"/><use xlink:href="#icon"/></svg>',
  '<img src="">',
  '<img data-src="{{url}}/x">',
  '<img data-src="photo.jpg">',
  '<img class="lazy" data-lazy="true">',
  '<div data-bg="rgb(0 0 0 / 50%)" data-background="#fff" data-src="/x">',
  '<meta property="og:image" content=" ">',
  '<meta property="og:title" content="/x">',
  '<div><svg><path d="M0 0"/></div><script>"<img src=/x>"</script>',
  '<svg><g><p><script>"<img src=/x>"</script>',
  '<svg><foreignObject><textarea><a href="/x"></textarea></foreignObject></svg>',
  '<button><math><mi>x</mi></button><style>/* <img src=/x> */</style>',
  '<form action="/x">',
  '<input src="/x">',
  '<div href="/x">',
  '<a href="javascript:void(0)">',
  '<iframe src="about:blank">',
])('%j links nowhere', (html) => expect(urlsOf(html)).toEqual([]));

test('a preview’s link is named after its tag', () => {
  expect(read('<meta property="og:image" content="/x">').links).toMatchObject([{ text: 'og:image', role: 'asset' }]);
});

test('a common lazy loader takes a bare file name as it is', () => {
  expect(urlsOf('<img class="lazyload" data-src="photo.jpg">')).toEqual(['/dir/photo.jpg']);
});

test('a rendered page’s queries go out in the encoding that it was served in', async () => {
  const page = { html: '<meta charset="gbk"><a href="/中?q=中">', encoding: 'GBK', status: 200 };
  expect((await readRendered(plainParser, 'http://a.test/', page)).links.urls).toEqual([
    'http://a.test/%E4%B8%AD?q=%D6%D0',
  ]);
});

test('a query that looks like an entity stays as it is', () => {
  expect(urlsOf('<a href="?a=1&copy=2&amp;b=3">')).toEqual(['/dir/page?a=1&copy=2&b=3']);
});

test('a base on the author’s disk takes the links there, as it does for visitors', () => {
  expect(urlsOf('<base href="file:///site/"><a href="x">')).toEqual(['file:///site/x']);
});

test('one link on two pages of a folder is resolved for each', () => {
  const on = (url) =>
    readHtml({ format: 'html', url, bytes: Buffer.from('<a href="?p=2"></a><a href="#top">') }).links.map(
      (link) => link.url,
    );
  expect([on('http://a.test/one'), on('http://a.test/two')]).toEqual([
    ['http://a.test/one?p=2', 'http://a.test/one'],
    ['http://a.test/two?p=2', 'http://a.test/two'],
  ]);
});

test('each link has its text and line', () => {
  const { links, page } = read(
    '<title> A &amp; B </title>\r\n<a href="/1"> Fish &amp;\n <b>chips</b><a href="/2"><img alt="Logo" src="/3"></a>\n<style>\n\np { top: url(/4) }</style>',
  );
  expect(page.title).toBe('A & B');
  expect(links.map(({ text, line, element }) => [text, line, element])).toEqual([
    ['Fish & chips', 2, 'a'],
    ['Logo', 3, 'a'],
    ['Logo', 3, 'img'],
    ['', 6, 'css'],
  ]);
});

test('in XHTML a script may close itself', () => {
  expect(urlsOf('<script src="/s"/><a href="/x"/>', 'application/xhtml+xml')).toEqual(['/s', '/x']);
});

const bytesOf = (before, hex) =>
  Buffer.from(`${before}<a href="/@?q=@">`.replaceAll('@', Buffer.from(hex, 'hex').toString('latin1')), 'latin1');

test.each([
  ['GBK by meta', bytesOf('<meta charset="gbk">', 'd6d0'), 'text/html', '/%E4%B8%AD?q=%D6%D0'],
  [
    'GBK by a late meta',
    bytesOf(`<!--${' '.repeat(2000)}--><meta charset="gb2312">`, 'd6d0'),
    'text/html',
    '/%E4%B8%AD?q=%D6%D0',
  ],
  [
    'GBK by a late meta after two that name no encoding',
    bytesOf(`<!--${' '.repeat(2000)}--><meta charset=""><meta charset="none"><meta charset="gbk">`, 'd6d0'),
    'text/html',
    '/%E4%B8%AD?q=%D6%D0',
  ],
  [
    'Shift_JIS by http-equiv',
    bytesOf('<meta http-equiv="content-type" content="text/html; charset=Shift_JIS">', '93fa'),
    'text/html',
    '/%E6%97%A5?q=%93%FA',
  ],
  [
    'windows-1251 by a header that overrules the meta',
    bytesOf('<meta charset="utf-8">', 'ff'),
    'text/html; charset="windows-1251"',
    '/%D1%8F?q=%FF',
  ],
  [
    'UTF-16 by a mark that overrules the header',
    Buffer.from('\ufeff<a href="/ü?q=ü">', 'utf16le'),
    'text/html; charset=latin1',
    '/%C3%BC?q=%C3%BC',
  ],
  [
    'UTF-8 by an XML declaration',
    bytesOf('<?xml version="1.0" encoding="UTF-8"?>', 'c3a9'),
    'text/html',
    '/%C3%A9?q=%C3%A9',
  ],
  [
    'UTF-8 by a meta after one that names no charset',
    bytesOf('<meta http-equiv="content-type" content="text/html; charset="><meta charset="utf-8">', 'c3a9'),
    'text/html',
    '/%C3%A9?q=%C3%A9',
  ],
  [
    'UTF-8 in XHTML, where a meta counts for nothing',
    bytesOf('<meta charset="gbk"/>', 'c3a9'),
    'application/xhtml+xml',
    '/%C3%A9?q=%C3%A9',
  ],
  [
    'GBK by the last of two headers',
    bytesOf('', 'd6d0'),
    'text/html; charset=utf-8, text/html; charset=gbk',
    '/%E4%B8%AD?q=%D6%D0',
  ],
  ['windows-1252 by default', bytesOf('', '80'), 'text/html', '/%E2%82%AC?q=%80'],
])('%s: the path goes out in UTF-8 and the query in the page’s encoding', (_name, bytes, contentType, url) => {
  expect(urlsOf(bytes, contentType)).toEqual([url]);
});

test('any soup of markup gives cloneable facts, with links that parse or are marked', () => {
  const pieces = [
    '<a href=',
    '<img srcset=',
    '<base href=',
    '<style>',
    '</',
    '<svg>',
    '<template>',
    '<meta http-equiv=refresh content=',
    '<meta charset=',
    'utf-16',
    'gbk',
    '"',
    "'",
    '>',
    '/>',
    '<!--',
    'url(',
    'http://',
    '0;',
    '#',
    '?',
    '&',
    '\n',
    ' ',
  ];
  const soup = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 4 })), {
    maxLength: 60,
    size: 'max',
  });
  const property = fc.property(soup, (parts) => {
    const facts = read(parts.join(''), 'text/html');
    expect(structuredClone(facts)).toEqual(facts);
    for (const { url, malformed, line } of facts.links)
      expect((malformed || URL.canParse(url)) && line >= 1).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a host whose Punycode does not parse again is malformed', () => {
  const [{ url, malformed }] = read('<a href="http://éxn--/">').links;
  expect(malformed || URL.canParse(url)).toBe(true);
});
