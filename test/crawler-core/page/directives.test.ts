import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toHead } from '../../../crawler-core/model/head.ts';
import { directivesIn } from '../../../crawler-core/page/directives.ts';
import { plainParser } from '../../../crawler-core/page/parser.ts';
import { isLanguageTag } from '../../../crawler-core/text/language-tags.ts';

const inLines = (name, ...lines) =>
  directivesIn(
    toHead(
      200,
      lines.map((line) => [name, line]),
    ),
  );

async function factsOf(html, directives?) {
  const bytes = new TextEncoder().encode(html);
  const source = { format: 'html', url: 'https://a.example/x/', contentType: 'text/html', withContent: true };
  return (await plainParser.parse({ ...source, bytes, directives })).page;
}

test.each([
  [['NOINDEX'], true],
  [['none'], true],
  [['bingbot: nofollow', 'noindex'], true],
  [['bingbot: nofollow, googlebot: noindex'], true],
  [['noindex, bingbot: nofollow'], true],
  [['max-snippet: 20, noindex'], true],
  [['unavailable_after: Friday, 25-Jun-49 15:00:00 PST, noindex'], true],
  [['googlebot: nofollow', 'otherbot: nofollow, noindex'], false],
  [['googlebot-news: noindex'], false],
  [['max-image-preview: none, noimageindex'], false],
])('X-Robots-Tag %j means noindex: %s', (lines, isNoindex) => {
  expect(inLines('X-Robots-Tag', ...lines)?.noindex === true).toBe(isNoindex);
});

test('a Link header may have many lines and links, and commas inside them', () => {
  const lines = [
    '</app.css>; rel=preload; as=style, </a,b>; title="x, <y>; rel=next"; REL=Canonical',
    '</de/>;rel="alternate";hreflang="de", </feed>; rel=alternate; hreflang=de; type="application/rss+xml"',
    '</caf\xc3\xa9>; hreflang=fr; rel=alternate',
  ];
  expect(inLines('Link', ...lines)).toEqual({
    canonicals: ['/a,b'],
    editions: [
      ['de', '/de/'],
      ['fr', '/caf%C3%A9'],
    ],
  });
  expect(inLines('Link', '</wp-json/>; rel="https://api.w.org/"')).toBeUndefined();
});

test('a canonical in a Link header is found whatever links stand around it', () => {
  const path = fc.stringMatching(/^\/[a-z,;= ]{0,12}$/);
  const other = fc
    .tuple(path, fc.stringMatching(/^[a-z,;=<> ]{0,12}$/))
    .map(([href, title]) => `<${href}>; rel=next; title="${title}"`);
  const property = fc.property(fc.array(other), path, fc.array(other), (before, href, after) => {
    const header = [...before, `<${href}>; rel="canonical"`, ...after].join(', ');
    expect(inLines('link', header)?.canonicals).toEqual([href]);
  });
  fc.assert(property, { seed: 1 });
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => void inLines('link', text)),
    { seed: 1 },
  );
});

test('a header’s canonical ignores <base>, and one in the body counts only if the head has none', async () => {
  const link = (href) => `<link rel="canonical" href="${href}">`;
  expect((await factsOf('<base href="/y/">', inLines('link', '<z>; rel=canonical'))).canonical).toBe(
    'https://a.example/x/z',
  );
  expect((await factsOf(`${link('/a')}<body>${link('/b')}`)).canonicals).toBeUndefined();
  expect((await factsOf(`<body>${link('/b')}`)).canonical).toBe('https://a.example/b');
});

test('the title of a picture is not the page’s', async () => {
  expect((await factsOf('<svg><title>Menu</title></svg>')).title).toBe('');
  expect((await factsOf('<svg><title>Menu</title></svg><svg/><title>Rent</title>')).title).toBe('Rent');
});

test('language tags', () => {
  const right = 'en EN-gb zh-Hant zh-Hans-CN es-419 fil uk iw no de-CH-1996 sr-Latn'.split(' ');
  const wrong = 'en_GB en-UK en-EU jp cz gb-en eng english en-USA en- de-XY de,at'.split(' ');
  expect([...right, ...wrong].filter((code) => isLanguageTag(code))).toEqual(right);
});
