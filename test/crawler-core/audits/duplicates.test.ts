import { describe, expect, test } from 'vitest';
import { audit as doorway } from '../../../crawler-core/audits/doorway/index.ts';
import { audit as duplicates } from '../../../crawler-core/audits/duplicates/index.ts';
import { Editions } from '../../../crawler-core/profile/editions.ts';
import { Template } from '../../../crawler-core/profile/template.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { ARTICLES, framed, TEXTS } from '../../support/pages.ts';
import { links } from '../../support/server.ts';

const { compost, water, bees, rent, slugs } = TEXTS;
const ORIGIN = 'https://a.test';
const FOOTER = ['The committee meets in the green hut on the first Monday of each month, and all are welcome.'];

/** Sentences of made-up words, others for each seed. */
function filler(seed, sentences = 4) {
  const word = (n) => String(Math.imul(n, 2654435761) >>> 12).replace(/\d/g, (digit) => 'aeioubdklm'[digit]);
  const sentence = (n) => `${Array.from({ length: 12 }, (_, at) => word(seed * 1000 + n * 12 + at)).join(' ')}.`;
  return Array.from({ length: sentences }, (_, n) => sentence(n)).join(' ');
}

const asBlock = (block) => (typeof block === 'string' ? [block, 'text'] : block);

function page(title, text, { above = [`Home › ${title}`], below = FOOTER, ...more } = {}) {
  const blocks = [...above, [title, 'heading'], ...text, ...below].map(asBlock);
  return { title: `${title} · Allotments`, canonical: null, language: 'en', blocks, tags: [], outside: [], ...more };
}

const OTHERS = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`/other-${n}`, page(filler(n, 1), [filler(10 + n)])]));

/** Judges the pages among a few unrelated ones. `found` has each finding as its kind and its sorted paths. */
async function judge(
  pages,
  { disabled = ['borrowed-text'], thresholds = {}, reversed = false, noindex = () => false, renders = {} } = {},
) {
  const entries = Object.entries({ ...OTHERS, ...pages });
  const template = new Template(entries.map(([, content]) => content));
  if (reversed) entries.reverse();
  const records = entries.map(([path, content], id) => ({
    id,
    url: ORIGIN + path,
    visit: { url: ORIGIN + path, page: { noindex: noindex(path) } },
    views: [],
    served: { content },
    shown: { content: renders[path] ?? content },
  }));
  const kinds = [...duplicates.kinds, 'doorway'].filter((kind) => !disabled.includes(kind));
  const options = { thresholds, rewrite: [], startUrls: [ORIGIN] };
  const site = { kinds, options, templateOf: () => template, editions: new Editions({ options }) };
  const judges = [...doorway.filter(({ unmasks }) => !unmasks), duplicates]
    .filter((audit) => audit.kinds.some((kind) => kinds.includes(kind)))
    .map((audit) => audit.judge(site));
  for (const record of records) for (const { page } of judges) page(record);
  let loaded = 0;
  const load = async (ids) => {
    loaded += ids.length;
    return ids.map((id) => records[id]);
  };
  const findings = (await Promise.all(judges.map(({ end }) => end(load)))).flat();
  const found = findings.map(({ kind, url, related }) => `${kind} ${[url, ...related].sort().join(' ')}`);
  return { findings, loaded, found: found.map((line) => line.replaceAll(ORIGIN, '')).sort() };
}

const foundIn = async (pages, options) => (await judge(pages, options)).found;
const each = (names, make) => Object.fromEntries(names.map((name, n) => [`/${name}`, make(name, n)]));
const reworded = (text, oneIn) =>
  text.replace(
    /\w+/g,
    (
      (n) => (word) =>
        ++n % oneIn ? word : `${word}ish`
    )(0),
  );

const TEXT = [compost, water, bees];
const ARTICLE = page('Autumn jobs', TEXT);
const TOWNS = ['Leek', 'Hexham', 'Market Rasen', 'Bude', 'Alnwick', 'Stow on the Wold'];

test('the list of a blog’s only author is no copy of the blog', async () => {
  expect(await foundIn({ '/blog': ARTICLE, '/blog/authors/ann': ARTICLE })).toEqual([]);
});

test('a blog’s archives are no near copies of its posts, or of each other', async () => {
  const edited = (name) => page('Autumn jobs', [...TEXT, `Filed under ${name} by the secretary.`]);
  const archives = each(['', 'tag/autumn/', 'category/jobs/page/2/', '2024/10/', '?author=1'], (_, n) =>
    edited(TOWNS[n]),
  );
  expect(await foundIn({ ...archives, '/2024/10/jobs/': ARTICLE })).toEqual([]);
  expect(await foundIn({ ...archives, '/2024/10/jobs/': ARTICLE, '/?p=7': edited('drafts') })).toEqual([
    'near-duplicate /2024/10/jobs/ /?p=7',
  ]);
});

test('a number in a path is a year only if the title says so', async () => {
  const text = [...TEXT, 'Filed by the secretary.'];
  expect(await foundIn({ '/a': ARTICLE, '/2001/': page('Autumn jobs', text) })).toEqual(['near-duplicate /2001/ /a']);
  expect(await foundIn({ '/a': ARTICLE, '/2001/': page('Autumn jobs 2001', text) })).toEqual([]);
});

test('a post is no copy of the pages of its comments', async () => {
  const pages = each(['jobs/', 'jobs/comment-page-1/', '?p=7&cpage=2'], () => ARTICLE);
  expect(await foundIn(pages)).toEqual([]);
});

describe('exact copies', () => {
  test('are one group, whatever stands around them', async () => {
    const print = page('Autumn jobs', TEXT, { above: [], below: [['Back', 'link']] });
    expect(await foundIn({ '/a': ARTICLE, '/b': ARTICLE, '/print': print })).toEqual(['duplicate /a /b /print']);
  });

  test('are found in a template that only two pages have', async () => {
    const old = (title, text, n) => page(title, text, { below: [filler(30, 9), `Made in ${n} ms by the old server`] });
    const pages = {
      '/a': ARTICLE,
      '/old-a': old('Autumn jobs', TEXT, 4),
      '/old-b': old('Rent', [rent, slugs, filler(31, 9)], 7),
    };
    expect(await foundIn(pages)).toEqual(['duplicate /a /old-a']);
  });

  test('are found when there are so many that the template takes their text for its own', async () => {
    const pages = each([...'abcdefgh'], (name) => ({
      ...page('Autumn jobs', TEXT, { above: [name] }),
      title: `Autumn jobs ${name}`,
    }));
    expect(await foundIn(pages)).toEqual(['duplicate /a /b /c /d /e /f /g /h']);
  });

  test('are spared by a canonical link to their twin, and not by one to themselves', async () => {
    const naming = (path) => ({ ...ARTICLE, canonical: ORIGIN + path });
    expect(await foundIn({ '/a': ARTICLE, '/b': naming('/a') })).toEqual([]);
    expect(await foundIn({ '/a': naming('/live'), '/b': naming('/live') })).toEqual([]);
    expect(await foundIn({ '/a': naming('/a'), '/b': naming('/a'), '/c': naming('/c') })).toEqual(['duplicate /a /c']);
  });

  test('must have the same middle, where that was left out', async () => {
    const long = (length, hash) => ({ ...ARTICLE, omitted: [length, hash] });
    expect(await foundIn({ '/a': long(900, 1), '/b': long(900, 1) })).toEqual(['duplicate /a /b']);
    expect(await foundIn({ '/a': long(900, 1), '/b': long(9000, 2) })).toEqual([]);
    const { findings } = await judge({ '/a': long(900, 1), '/b': long(900, 2) });
    expect(findings).toMatchObject([{ kind: 'near-duplicate', evidence: { comparisons: [{ partial: true }] } }]);
  });
});

describe('near copies', () => {
  test.each([
    ['one word in ten changed', TEXT.map((text) => reworded(text, 10))],
    ['one word in five changed', TEXT.map((text) => reworded(text, 5))],
    ['an added sentence', [...TEXT, 'Bring your own gloves, since ours went missing at the plant sale.']],
    ['its paragraphs in another order', TEXT.toReversed()],
    [
      'look-alike letters',
      TEXT.map((text) => text.replaceAll('o', 'о').replaceAll('T', 'Τ').replaceAll('e', 'e\u200b')),
    ],
  ])('a page with %s is one', async (_name, text) => {
    expect(await foundIn({ '/a': ARTICLE, '/b': page('Autumn jobs', text) })).toEqual(['near-duplicate /a /b']);
  });

  test.each([
    [
      '秋天是整理菜地的好时候。先把枯掉的藤蔓拔干净，再将落叶堆在角落里慢慢发酵。水管要在第一场霜之前放空，否则夜里结冰会把接头撑裂。蜂箱旁边请不要割草，等养蜂人检查完毕再动手。',
      ['整理', '收拾'],
    ],
    [
      '秋は畑を片づけるのに良い季節です。枯れたつるを抜き、落ち葉は隅に積んでゆっくり腐らせます。水道管は初霜の前に空にしないと、夜に凍って継ぎ目が割れてしまいます。巣箱のそばでは草を刈らないでください。',
      ['季節', '時期'],
    ],
  ])('are found in text without spaces', async (text, words) => {
    const { findings } = await judge({ '/a': page('秋', [text]), '/b': page('秋', [text.replace(...words)]) });
    const [{ first, second }] = findings[0].evidence.comparisons[0].differences;
    expect([first, second].sort()).toEqual(words.toSorted());
  });

  test('show their similarity and their difference', async () => {
    const edited = page('Autumn jobs', [compost, water.replace('hedgehog', 'squirrel'), bees]);
    const [{ evidence }] = (await judge({ '/a': ARTICLE, '/b': edited })).findings;
    expect(evidence.similarity).toBe(0.99);
    expect(evidence.comparisons[0].differences).toEqual([
      {
        before: 'lid on each, since a ',
        first: expect.any(String),
        second: expect.any(String),
        after: ' drowned in one last summer',
      },
    ]);
  });

  test('take the exact copies of a member along', async () => {
    const pages = { '/a': ARTICLE, '/b': ARTICLE, '/c': page('Autumn jobs', TEXT.toReversed()) };
    expect(await foundIn(pages)).toEqual(['duplicate /a /b', 'near-duplicate /a /b /c']);
  });

  test('obey the threshold', async () => {
    const pages = {
      '/a': ARTICLE,
      '/b': page(
        'Autumn jobs',
        TEXT.map((text) => reworded(text, 10)),
      ),
    };
    expect(await foundIn(pages, { thresholds: { 'near-duplicate': 0.95 } })).toEqual([]);
  });
});

const pitch = (town, opening = 'Do you need') => [
  `${opening} a hedge trimmed in ${town}? Our gardeners know every street of ${town} and turn up when they say they will.`,
  'We bring ladders, sweep the pavement afterwards and take every clipping away with us at no extra charge.',
  `Ring today and see why so many households in ${town} would not let anybody else near their privet.`,
];

describe('honest look-alikes', () => {
  const cell = (text) => [text, 'text', 'table'];
  test.each([
    ['products with a line of their own above long terms', (name, n) => page(name, [filler(40 + n, 1), ...TEXT, rent])],
    [
      'branches with their own address and hours',
      (town, n) =>
        page(`Hedges in ${town}`, [
          ...pitch(town),
          `${n + 3} Mill Lane`,
          `Open until ${n + 14}:00`,
          `Tel. 555 01${n}7`,
        ]),
    ],
    [
      'branches with a few sentences of their own',
      (town, n) => page(`Hedges in ${town}`, [...pitch(town), filler(50 + n, 2)]),
    ],
    [
      'models that differ in their figures',
      (_, n) => page(`Mower M${n}`, [rent, ...['Width', 40 + n, 'Weight', 20 + n].map((text) => cell(`${text}`))]),
    ],
    ['entries of a manual', (_, n) => page(`Uses of ${'ABCDEF'[n]}xisReader`, pitch(`${'ABCDEF'[n]}xisReader`))],
    ['entries that mark up code', (town) => page(town, pitch(town), { tags: [['code', 4]] })],
    [
      'lists with one introduction',
      (_, n) => page('Archive', [rent, ...[60, 70].map((seed) => [filler(seed + n), 'link'])]),
    ],
    ['pages with nothing but the template', () => page('Photo', [])],
  ])('%s raise nothing', async (_name, make) => {
    expect(await foundIn(each(TOWNS, make))).toEqual([]);
  });

  test('a page that is translated in part is no copy', async () => {
    const pages = {
      '/en': page('Autumn jobs', [...TEXT, rent, slugs]),
      '/xx': page('Autumn jobs', [...TEXT, rent, filler(80, 3)]),
    };
    expect(await foundIn(pages)).toEqual([]);
  });
});

describe('keyword sets', () => {
  const all = TOWNS.map((town) => `doorway /${town}`).sort();
  const plain = each(TOWNS, (town) => page(`Hedges in ${town}`, pitch(town)));

  test('give a doorway for each page, and no near-duplicate', async () => {
    const { found, findings } = await judge(plain);
    expect(found).toEqual(all);
    const { evidence } = findings.find(({ url }) => url.endsWith('Rasen'));
    expect(evidence).toMatchObject({ sign: 'keyword-set', keyword: 'Market Rasen', size: 6 });
  });

  test('are found by the doorway audit alone, and clustered only once beside the duplicates audit', async () => {
    const alone = await judge(plain, { disabled: duplicates.kinds });
    expect(alone.found).toEqual(all);
    expect((await judge(plain)).loaded).toBe(alone.loaded);
    expect(await foundIn(plain, { disabled: ['doorway'] })).toEqual([]);
  });

  test('that ask not to be indexed, such as a wiki’s edit forms, are no doorways', async () => {
    expect(await foundIn(plain, { noindex: () => true })).toEqual([]);
  });

  test('under bare numbers are doorways by their names, and a manual’s few variants of a command are not', async () => {
    const numbered = (names, title) =>
      Object.fromEntries(names.map((name, n) => [`/help/0${n}.html`, page(title(name), pitch(name))]));
    const variants = ['circles', 'squares', 'arches', 'spirals'];
    expect(await foundIn(numbered(variants, (name) => `Trim (${name})`))).toEqual([]);
    expect(await foundIn(numbered(TOWNS, (town) => `Hedges in ${town}`))).toHaveLength(TOWNS.length);
    expect(await foundIn(each(variants, (name) => page(`Trim (${name})`, pitch(name))))).toHaveLength(variants.length);
  });

  test('are found despite bylines and spun wording', async () => {
    const spun = (town, n) => [
      `${filler(n + 90, 1).slice(0, 9)}, 201${n}-0${n + 1}-1${n}`,
      ...pitch(town, ['Want', 'Looking to get'][n % 2]),
    ];
    expect(await foundIn(each(TOWNS, (town, n) => page(`Hedges in ${town}`, spun(town, n))))).toEqual(all);
  });

  test('are found in Chinese', async () => {
    const text = (city) =>
      `想在${city}修剪树篱吗？我们的园丁熟悉${city}的每一条街道，说到就到。我们自带梯子，完工后清扫路面，剪下的枝叶全部免费运走。今天就来电，看看为什么${city}的住户都只找我们。`;
    const cities = ['洛阳', '桂林', '无锡', '烟台'];
    const found = await foundIn(each(cities, (city) => page(`${city}树篱修剪`, [text(city)])));
    expect(found).toEqual(cities.map((city) => `doorway /${city}`).sort());
  });

  test('of two pages are near-duplicates', async () => {
    expect(await foundIn({ '/Leek': plain['/Leek'], '/Bude': plain['/Bude'] })).toEqual(['near-duplicate /Bude /Leek']);
  });

  test('are not compared all with all', async () => {
    const towns = Array.from({ length: 700 }, (_, n) =>
      filler(100 + n, 1)
        .split(' ', 2)
        .join(''),
    );
    const { found, loaded } = await judge(each(towns, (town) => page(`Hedges in ${town}`, pitch(town))));
    expect(found).toHaveLength(700);
    expect(loaded).toBeLessThan(10 * 700);
  });
});

describe('borrowed text', () => {
  const on = { disabled: [] };
  const pages = { '/a': ARTICLE, '/b': page('Diary', [filler(20, 8), `${filler(21, 1)} ${water}`]) };

  test('is shown on both pages with its share, once it is switched on', async () => {
    expect(await foundIn(pages)).toEqual([]);
    const { findings } = await judge(pages, on);
    expect(findings).toHaveLength(2);
    expect(findings.find(({ url }) => url.endsWith('/b')).evidence).toEqual({
      share: 0.25,
      sources: [{ url: `${ORIGIN}/a`, share: 0.25, words: 38, passages: [water] }],
    });
    expect(await foundIn(pages, { ...on, thresholds: { 'borrowed-text': 0.5 } })).toEqual([]);
  });

  test('is not a stock paragraph, nor a near copy', async () => {
    expect(
      await foundIn(
        each([...'abc'], (name, n) => page(name, [filler(20 + n, 8), rent])),
        on,
      ),
    ).toEqual([]);
    const copy = page('Autumn jobs', TEXT.toReversed());
    expect(await foundIn({ '/a': ARTICLE, '/b': copy }, on)).toEqual(['near-duplicate /a /b']);
  });
});

test('the findings do not depend on the order of the pages', async () => {
  const pages = {
    ...each(TOWNS, (town) => page(`Hedges in ${town}`, pitch(town))),
    ...each([...'abcde'], (_, n) =>
      page(
        'Autumn jobs',
        TEXT.map((text) => reworded(text, 20 + (n >> 1))),
      ),
    ),
    '/diary': page('Diary', [filler(20, 8), rent]),
    '/rent': page('Rent', [rent, slugs, filler(21)]),
  };
  const sorted = async (reversed) =>
    (await judge(pages, { disabled: [], reversed })).findings.map((finding) => JSON.stringify(finding)).sort();
  expect(await sorted(true)).toEqual(await sorted(false));
  expect(await sorted(true)).toHaveLength(11);
});

test('copies with noindex compete with nothing, unless the whole site has it', async () => {
  const pages = { '/a': ARTICLE, '/b': ARTICLE, '/a?print': ARTICLE, '/b?print': ARTICLE };
  expect(await foundIn(pages, { noindex: (path) => path.endsWith('?print') })).toEqual(['duplicate /a /b']);
  expect(await foundIn(pages, { noindex: (path) => /print|b$/.test(path) })).toEqual([]);
  expect(await foundIn(pages, { noindex: () => true })).toEqual(['duplicate /a /a?print /b /b?print']);
});

test('no page is loaded again for kinds that are switched off', async () => {
  const disabled = ['duplicate', 'near-duplicate', 'doorway', 'borrowed-text'];
  expect(await judge({ '/a': ARTICLE, '/b': ARTICLE }, { disabled })).toMatchObject({ found: [], loaded: 0 });
});

test('a crawl reports a copy, and spares one with a canonical link and an unindexed search', async () => {
  const pages = {
    ...ARTICLES,
    '/copy': ARTICLES['/notes/bees'],
    '/?s=bees': `<meta name="robots" content="noindex">${ARTICLES['/notes/bees']}`,
    '/settled': framed('About rent', `<p>${rent}</p>`, '<link rel="canonical" href="/notes/rent">'),
  };
  pages['/'] = framed('Welcome', links(...Object.keys(pages)));
  const transport = fakeTransport((url) => pages[url.replace(ORIGIN, '')]);
  const { findings } = await crawlSite(`${ORIGIN}/`, { transport, checks: 'all' });
  expect(findings.map(({ kind, url, related }) => [kind, ...[url, ...related].sort()])).toEqual([
    ['duplicate', `${ORIGIN}/copy`, `${ORIGIN}/notes/bees`],
  ]);
});

describe('where only some pages are rendered', () => {
  const closedTab = 'Sold by the sack, and delivered to the gate of your plot on Saturdays.';
  const pages = each(['a', 'b'], () => page('Compost', [...TEXT, closedTab]));

  test('a closed tab does not set a copy apart', async () => {
    expect(await foundIn(pages, { renders: { '/a': page('Compost', TEXT) } })).toEqual(['duplicate /a /b']);
  });

  test('text that scripts add does', async () => {
    const renders = { '/a': page('Compost', [...TEXT, closedTab, filler(70, 12)]) };
    expect(await foundIn(pages, { renders })).toEqual([]);
  });
});

test('a price and an item number set apart two short descriptions, but not two long ones', async () => {
  const editions = (sentences) =>
    each(['hardback', 'paperback'], (name, n) =>
      page(`Hedges, ${name}`, [`£${20 + n}`, filler(80, sentences), `Item ${4100 + n}`]),
    );
  expect(await foundIn(editions(6))).toEqual([]);
  expect(await foundIn(editions(20))).toEqual(['near-duplicate /hardback /paperback']);
});

test('two thin pages whose renders drew the same rotating quote are no copies, though one line stays', async () => {
  const pages = { ...ARTICLES, '/hours': true, '/map': true };
  let turn = 2;
  const notice = '<p>The studio is open on weekdays, and on Saturdays if you call first.</p>';
  const thin = (quote) => framed('Studio', `${notice}<blockquote>${filler(quote, 5)}</blockquote>`);
  const transport = fakeTransport((url) => {
    const { pathname } = new URL(url);
    if (pathname === '/') return framed('Welcome', links(...Object.keys(pages)));
    return ARTICLES[pathname] ?? (pages[pathname] && thin(turn++));
  });
  const render = async ({ url }) => {
    const html = ARTICLES[new URL(url).pathname] ?? (url === `${ORIGIN}/` ? '' : thin(1));
    return { kind: 'rendered', hops: [{ url, status: 200 }], page: { html }, missing: [] };
  };
  const options = { transport, renderer: { render }, checks: 'all', render: 'all', disabled: ['generated-text'] };
  expect((await crawlSite(`${ORIGIN}/`, options)).found.filter((each) => /duplicate/.test(each))).toEqual([]);
});

test('two thin pages that drew the same rotating quote are no copies', async () => {
  const pages = { ...ARTICLES, '/hours': true, '/map': true };
  let turn = 2;
  const asked = new Set();
  const transport = fakeTransport((url) => {
    const { pathname } = new URL(url);
    if (pathname === '/') return framed('Welcome', links(...Object.keys(pages)));
    const isFirst = !asked.has(pathname);
    asked.add(pathname);
    const quote = `<blockquote>${filler(isFirst ? 1 : turn++, 7)}</blockquote>`;
    return ARTICLES[pathname] ?? (pages[pathname] && framed('Studio', quote));
  });
  const { found } = await crawlSite(`${ORIGIN}/`, { transport, checks: 'all', disabled: ['generated-text'] });
  expect(found.filter((each) => /duplicate/.test(each))).toEqual([]);
});
