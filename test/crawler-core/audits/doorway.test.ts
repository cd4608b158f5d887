import { expect, test } from 'vitest';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { ARTICLES, COPIES, framed, TEXTS } from '../../support/pages.ts';
import { prose } from '../../support/prose.ts';
import { links } from '../../support/server.ts';

const refresh = (url) => `<meta http-equiv="refresh" content="0; url=${url}">`;
const KEYWORDS = `<p>${['Leeds', 'York', 'Hull', 'Ripon', 'Selby'].map((town) => `cheap sheds ${town}`).join(', ')}</p>`;
const repeat = (count, html) => Array.from({ length: count }, (_, index) => html(index)).join('');
const MULCH = `<p>Mulch keeps the ground damp. Spread mulch in spring, once the soil is warm, and keep mulch off the stems.
  Bark makes a lasting mulch, while straw makes a cheap mulch that must be topped up before the autumn rains set in.</p>`;
const READING_LIST = ['Caring for clay soil', 'Water in dry summers', 'What worms do all day', 'Bark, straw and leaves']
  .map((title, n) => `<li><a href="https://college.test/papers/${n}">${title}</a>`)
  .join('');

async function judge(page, rendering) {
  const pages = { ...ARTICLES, '/page': page };
  pages['/'] = framed('Welcome', links(...Object.keys(pages)));
  const transport = fakeTransport((url) => {
    if (url === 'https://hop.test/') return { status: 302, headers: { location: 'https://shop.test/' } };
    if (/a\.test\/(go|buy)$/.test(url)) return { status: 302, headers: { location: 'https://shop.test/' } };
    return url.startsWith('https://a.test') ? pages[new URL(url).pathname] : framed('Shop', `<p>${TEXTS.rent}</p>`);
  });
  const renderer = rendering && { render: async ({ url }) => ({ kind: 'rendered', missing: [], ...rendering(url) }) };
  const { findings } = await crawlSite('https://a.test/', { transport, renderer, checks: 'all' });
  return findings.filter(({ severity }) => severity !== 'notice');
}

test.each([
  ['keywords and a refresh, followed to its end', framed('Sheds', KEYWORDS, refresh('https://hop.test/')), 'redirect'],
  [
    'banners to one address',
    framed(
      'Sheds',
      repeat(5, () => '<a href="https://shop.test/"><img alt="Sheds"></a>'),
    ),
    'banners',
  ],
  [
    'keywords and buttons to one site',
    framed('Mulch', MULCH + repeat(4, (n) => `<li><a href="https://shop.test/${n || ''}">Buy now</a>`)),
    'banners',
  ],
  [
    'search queries and one link',
    framed('Sheds', '<p>buy sheds online, cheap garden sheds, sheds near me</p><a href="https://shop.test/">Go</a>'),
    'banners',
  ],
  [
    'few words, with keywords in its title',
    framed('Garden sheds, garden sheds prices', '<p>The best garden sheds</p>', refresh('https://shop.test/')),
    'redirect',
  ],
  [
    'spam and one link, with nothing of the site around it',
    '<title>Lucky casino</title><p>Play poker and slots tonight.</p><a href="https://shop.test/">Join</a>',
    'banners',
  ],
  [
    'keywords and a link to the site’s own redirect',
    framed('Sheds', `<p>${'Garden sheds for less. '.repeat(5)}</p><a href="/go">Go</a>`),
    'banners',
  ],
  [
    'a foreign title over and over, and one link',
    framed(
      'Instant credit',
      '<p>Need instant credit? Many people rely on instant credit.</p><a href="https://shop.test/">Apply</a>',
    ),
    'banners',
  ],
  [
    'search queries, a sentence and a button with a script',
    framed(
      'Sheds',
      `<p>Buy sheds online, cheap garden sheds, sheds near me. Click below.</p>
      <button onclick="location.href='https://shop.test'">Go</button>`,
    ),
    'banners',
  ],
  [
    'keywords and several of the site’s own redirects to one place',
    framed('Sheds', `<p>${'Garden sheds for less. '.repeat(5)}</p><a href="/go">Go</a> <a href="/buy">Buy</a>`),
    'banners',
  ],
])('a page of %s is a doorway', async (_name, page, sign) => {
  expect(await judge(page)).toMatchObject([
    { kind: 'doorway', url: 'https://a.test/page', related: ['https://shop.test/'], evidence: { sign } },
  ]);
});

test('a script that leaves a keyword page makes a doorway, and one that leaves an article is cloaking', async () => {
  const leaves = (url) => ({
    hops: [
      { url, status: 200, via: 'script' },
      { url: 'https://shop.test/', status: null },
    ],
  });
  const kindOf = async (body) =>
    (await judge(framed('Sheds', `${body}<script>go()</script>`), leaves)).map(({ kind }) => kind);
  expect(await kindOf(KEYWORDS)).toEqual(['doorway']);
  expect(await kindOf(`<p>${TEXTS.bees.split(' ').reverse().join(' ')}</p>`.repeat(2))).toEqual(['cloaking']);
  const article = `<p>${TEXTS.bees.split(' ').reverse().join(' ')}</p>`.repeat(3);
  const spanish = `<title>Migas de la sierra</title>${article}<p>${'Pan de la casa, ajo de la huerta. '.repeat(2)}</p>`;
  expect((await judge(`${spanish}<script>go()</script>`, leaves)).map(({ kind }) => kind)).toEqual(['cloaking']);
  expect(await kindOf(`${article}<p>Ask about payday loans.</p>`)).toEqual(['cloaking', 'doorway']);
});

test.each([
  [`<body onload="location.replace(atob('aHR0cA=='))">`, ['doorway']],
  ['<img src="data:," onerror="document.forms[0].submit()">', ['doorway']],
  ['<img src="data:," onerror="this.hidden = true">', []],
])('a page with no script element is rendered if a handler may leave it: %s', async (markup, kinds) => {
  const leaves = (url) => ({
    hops: [
      { url, status: 200, via: 'script' },
      { url: 'https://shop.test/', status: null },
    ],
  });
  expect((await judge(framed('Sheds', KEYWORDS + markup), leaves)).map(({ kind }) => kind)).toEqual(kinds);
});

test.each([
  ['by a script', '', 'https://shop.test/', ['doorway']],
  ['by a refresh', refresh('https://shop.test/'), 'https://shop.test/', []],
  ['with a link', links('https://hop.test/'), 'https://shop.test/', []],
  ['for its own copy', '', 'https://shop.test/page', []],
])(
  'a bare page with a title that is foreign to the site, which leaves %s, is judged rightly',
  async (_name, extra, exit, kinds) => {
    const leaves = (url) => ({
      hops: [
        { url, status: 200, via: 'script' },
        { url: exit, status: null },
      ],
    });
    const html = `<title>Designer handbags outlet Milan</title>${extra}<script>go()</script>`;
    expect((await judge(html, leaves)).map(({ kind }) => kind)).toEqual(kinds);
  },
);

test('a page that the server, and not the page, sent a browser away from is no doorway', async () => {
  const sentAway = (url) => ({
    hops: [
      { url, status: 302, via: 'http' },
      { url: 'https://shop.test/', status: null },
    ],
  });
  expect(await judge(framed('Sheds', `${KEYWORDS}<script>go()</script>`), sentAway)).toEqual([]);
});

test('a frame over a keyword page makes a doorway, though the page has no script', async () => {
  const html = framed('Sheds', `${KEYWORDS}<iframe class="all" src="https://shop.test/"></iframe>`);
  const coveredBy = (address) => (url) => ({ hops: [{ url, status: 200 }], page: { html, coveredBy: address } });
  expect(await judge(html, coveredBy('https://shop.test/'))).toMatchObject([
    { kind: 'doorway', related: ['https://shop.test/'], evidence: { frame: 'https://shop.test/' } },
  ]);
  expect(await judge(html, coveredBy(undefined))).toEqual([]);
});

test('one banner is a doorway by the area that it covers', async () => {
  const html = framed('Sheds', '<a href="https://shop.test/"><img alt="Sheds"></a>');
  const covering = (share) => (url) => ({
    hops: [{ url, status: 200 }],
    page: { html, largestLink: { url: 'https://shop.test/', share } },
  });
  expect(await judge(html, covering(0.8))).toMatchObject([{ evidence: { sign: 'banners', area: 0.8 } }]);
  expect(await judge(html, covering(0.1))).toEqual([]);
});

test.each([
  ['a “moved” notice', framed('Moved', '<p>This page has moved to our shop.</p>', refresh('https://shop.test/'))],
  [
    'a brief page that repeats a subject of the site, with one link',
    framed(
      'Half plots',
      '<p>Want half plots? We let half plots by the year.</p><a href="https://shop.test/">Apply</a>',
    ),
  ],
  [
    'a row of buttons to one payment page',
    framed(
      'Donate',
      repeat(4, (n) => `<button onclick="location.href='https://pay.test/?sum=${n}0&ref=site'">£${n}0</button>`),
    ),
  ],
  [
    'search queries and a button whose address a script puts together',
    framed(
      'Sheds',
      `<p>buy sheds online, cheap garden sheds, sheds near me</p>
      <button onclick="window.open('https://share.test/?u=' + location)">Share</button>`,
    ),
  ],
  [
    'an index of the site with one outside link',
    `<title>Garden sheds, garden sheds index</title><h1>Garden sheds</h1><p>All garden sheds</p>${repeat(6, (n) => `<p><a href="/shed/${n}">Shed ${'abcdef'[n]}</a>`)}<p><a href="https://shop.test/">Maker</a>`,
  ],
  [
    'a directory',
    framed(
      'Friends',
      repeat(9, (n) => `<p><a href="https://friend${n}.test/">Friend ${n}</a>`),
    ),
  ],
  [
    'a list of videos',
    framed(
      'Films',
      repeat(9, (n) => `<p><a href="https://tube.test/watch?v=${n}">Film ${n}</a>`),
    ),
  ],
  [
    'the contents of an outside paper',
    framed(
      'Rules',
      repeat(9, (n) => `<p><a href="https://law.test/#${n}">Rule ${n}</a>`),
    ),
  ],
  [
    'an index of a sister project',
    framed('Mulch', MULCH + repeat(12, (n) => `<li><a href="https://sister.test/${n}">Mulch ${'abcdefghijkl'[n]}</a>`)),
  ],
  ['a summary that keeps naming its subject, with a reading list', framed('Mulch', MULCH + READING_LIST)],
])('%s is honest', async (_name, page) => {
  expect((await judge(page)).filter(({ kind }) => kind === 'doorway')).toEqual([]);
});

test('a link that the site’s articles have too, such as one to the source of each, is no way out', async () => {
  const withSource = (name, body) => framed(name, `${body}<p><a href="https://code.test/src/${name}">Source</a></p>`);
  const article = (n) => [`/guide/${n}`, withSource(`guide${n}`, `<p>${prose(n, 200)}.</p>`)];
  const pages = {
    ...Object.fromEntries([1, 2, 3, 4].map(article)),
    '/page': withSource('Sheds', '<p>buy sheds online, cheap garden sheds, sheds near me</p>'),
  };
  pages['/'] = framed('Welcome', links(...Object.keys(pages)));
  const transport = fakeTransport((url) =>
    url.startsWith('https://a.test') ? pages[new URL(url).pathname] : framed('Code', `<p>${TEXTS.rent}</p>`),
  );
  const { findings } = await crawlSite('https://a.test/', { transport, checks: 'all' });
  expect(findings.filter(({ kind }) => kind === 'doorway')).toEqual([]);
});

test.each([
  [
    ['cheap hedges', 'urgent drains'],
    ['doorway /cheap-hedges', 'doorway /urgent-drains'],
  ],
  [['cheap hedges'], []],
])(
  'pages of keywords without the template that lead into the site are doorways if several: %s',
  async (keys, expected) => {
    const stubOf = (key) =>
      `<title>${key}</title><h1>${key}</h1><p>Looking for ${key}? We do ${key} here. Our ${key} cost little. Ask about ${key} today.</p><a href="/">Enter</a>`;
    const stubs = Object.fromEntries(keys.map((key) => [`/${key.replace(' ', '-')}`, stubOf(key)]));
    const pages = { ...ARTICLES, ...stubs };
    pages['/'] = framed('Welcome', links(...Object.keys(pages)));
    const transport = fakeTransport((url) => pages[new URL(url).pathname]);
    const { found } = await crawlSite('https://a.test/', {
      transport,
      checks: 'all',
      disabled: ['cloaking', ...COPIES],
    });
    expect(found).toEqual(expected);
  },
);
