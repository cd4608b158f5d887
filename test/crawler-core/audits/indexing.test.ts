import { describe, expect, test } from 'vitest';
import { KINDS } from '../../../crawler-core/audits/kinds.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { framed, TEXTS } from '../../support/pages.ts';
import { links } from '../../support/server.ts';

const SITE = 'https://plots.example';
const NOINDEX = '<meta name="robots" content="noindex">';
const { compost, water, bees, rent, slugs } = TEXTS;

const page = (head = '', text = rent, title = 'Notes') => framed(title, `<p>${text}</p>`, head);
const canonical = (...hrefs) => hrefs.map((href) => `<link rel="canonical" href="${href}">`).join('');
const editions = (hrefs, tag = 'link') =>
  Object.entries(hrefs)
    .map(([code, href]) => `<${tag} rel="alternate" hreflang="${code}" href="${href}"/>`)
    .join('');
const moved = (location) => ({ status: 301, headers: { location } });
/** An entry is a path, or a path and its editions. */
const sitemap = (...entries) => ({
  headers: { 'content-type': 'application/xml' },
  html: `<urlset>${entries
    .map((entry) => [entry].flat())
    .map(([path, named = {}]) => `<url>${editions(named, 'xhtml:link')}<loc>${SITE}${path}</loc></url>`)
    .join('')}</urlset>`,
});

/** Looks for these kinds only. The home page links to every page, unless it is given. */
function crawl(kinds, pages, { origin = SITE, ...options } = {}) {
  const paths = Object.keys(pages).filter((path) => /^\/(?!sitemap.xml|robots.txt)/.test(path));
  const all = { '/': framed('Home', links(...paths)), ...pages };
  const transport = fakeTransport((url, request) => {
    const answer = all[url.replace(origin, '')];
    return typeof answer === 'function' ? answer(request) : answer;
  });
  const disabled = Object.keys(KINDS).filter((kind) => !kinds.split(' ').includes(kind));
  return crawlSite(`${origin}/`, { transport, checks: 'all', disabled, ...options });
}

const causes = ({ findings }) =>
  findings.map(
    ({ url, evidence }) => `${url.replace(SITE, '')} ${evidence.cause ?? evidence.editions.map(({ cause }) => cause)}`,
  );
const rows = ({ findings }) => new Set(findings.map(({ group, id }) => group ?? id)).size;

describe('bad-canonical', () => {
  test('finds each fault, in the page or in a header', async () => {
    const report = await crawl('bad-canonical', {
      '/a': page(canonical('/old')),
      '/b': { html: page(), headers: { link: '</draft>; rel=canonical' } },
      '/c': page(canonical('/print')),
      '/d': { html: page(canonical('/d')), headers: { link: '</good>; rel=canonical' } },
      '/e': page(canonical('/f')),
      '/f': page(canonical('/e')),
      '/old': moved('/good'),
      '/draft': page(NOINDEX + canonical('/old')),
      '/print': page(canonical('/good')),
      '/good': { html: page(canonical('/good', `${SITE}/good#top`)), headers: { link: '</good>; rel=canonical' } },
    });
    expect(causes(report)).toEqual(['/a redirect', '/b noindex', '/c chain', '/d conflict', '/e chain', '/f chain']);
  });

  test('a template’s missing slash is one row, and no fault of the sitemap', async () => {
    const pages = { '/sitemap.xml': sitemap('/a/', '/b/'), '/a': moved('/a/'), '/b': moved('/b/') };
    const report = await crawl('bad-canonical bad-sitemap-entry', {
      ...pages,
      '/a/': page(canonical('/a')),
      '/b/': page(canonical('/b')),
    });
    expect([report.found, rows(report)]).toEqual([['bad-canonical /a/', 'bad-canonical /b/'], 1]);
  });

  test('a dead canonical is only a broken link, and one behind a login is not judged', async () => {
    const { found } = await crawl('bad-canonical broken-link', {
      '/': links('/a', '/b', '/c'),
      '/a': page(canonical('/old')),
      '/old': moved('/gone'),
      '/b': { html: page(), headers: { link: '</lost>; rel=canonical' } },
      '/c': page(canonical('/members')),
      '/members': moved('/login'),
      '/login': '<form><input type=password></form>',
    });
    expect(found).toEqual(['broken-link /lost', 'broken-link /old']);
  });
});

describe('bad-hreflang', () => {
  test('finds each fault, and blames one side', async () => {
    const pair = (name) => editions({ en: `/${name}`, de: `/de/${name}` });
    const report = await crawl('bad-hreflang', {
      '/a': page(pair('a')),
      '/de/a': page(),
      '/b': page(editions({ en: '/b', de: '/de/old' })),
      '/de/old': moved('/de/b'),
      '/de/b': page(pair('b')),
      '/c': page(pair('c')),
      '/de/c': page(pair('c') + NOINDEX),
      '/d': page(editions({ 'en-UK': '/d' })),
    });
    expect(causes(report)).toEqual(['/a no-return', '/b redirect', '/c noindex', '/d code']);
  });

  test('the page, a header and a sitemap answer each other', async () => {
    const named = { en: '/a', de: '/de/a', fr: '/fr/a' };
    const link = Object.entries(named)
      .map(([code, href]) => `<${href}>; rel=alternate; hreflang=${code}`)
      .join();
    const report = await crawl('bad-hreflang bad-sitemap-entry', {
      '/': links('/a'),
      '/sitemap.xml': sitemap(
        ['/fr/a', named],
        ['/b', { en: '/b', de: '/de/b', fr: '/fr/old', it: 'https://orti.example/' }],
      ),
      '/a': page(editions(named)),
      '/de/a': { html: page(), headers: { link } },
      '/fr/a': page(),
      '/b': page(),
      '/de/b': page(),
      '/fr/old': moved('/fr/a'),
    });
    expect(causes(report)).toEqual(['/b redirect,no-return']);
    expect(report.skipped).not.toHaveProperty('sitemap-outside');
  });

  test('spares a default that redirects, variants of an address, feeds, and other sites that may use a sitemap', async () => {
    const head = editions({ en: '/a', de: '/de/a', it: 'https://orti.example/a', 'x-default': '/choose' });
    const { found } = await crawl('bad-hreflang', {
      '/a': page(`${head}<link rel=alternate type=application/rss+xml hreflang=en_US href=/a>`),
      '/a?from=mail': page(head),
      '/archive/a': page(head),
      '/de/a': page(head),
      '/choose': moved('/a'),
      'https://orti.example/a': page(),
    });
    expect(found).toEqual([]);
  });

  test('editions are no duplicates, if each names the other', async () => {
    const named = (name) => ({ 'en-us': `/${name}`, 'en-gb': `/gb/${name}` });
    const { findings } = await crawl('duplicate', {
      '/sitemap.xml': sitemap(['/b', named('b')], ['/gb/b', named('b')]),
      '/a': page(editions(named('a')), bees),
      '/gb/a': page(editions(named('a')), bees),
      '/b': page('', water),
      '/gb/b': page('', water),
      '/c': page(editions(named('c')), slugs),
      '/gb/c': page('', slugs),
      '/d': page('', compost),
      '/d/print': { html: page('', compost), headers: { link: '</d>; rel=canonical' } },
    });
    expect(findings.map(({ evidence }) => evidence.pages.toSorted())).toEqual([[`${SITE}/c`, `${SITE}/gb/c`]]);
  });

  test('a local copy that names its live addresses has editions too, and may be indexed', async () => {
    const head = (path) => canonical(SITE + path) + editions({ en: `${SITE}/a`, fr: `${SITE}/fr/a` });
    const pages = { '/a': page(head('/a')), '/fr/a': page(head('/fr/a')) };
    const report = await crawl('duplicate bad-hreflang', pages, { origin: 'http://localhost:4000', external: 'block' });
    expect(report.found).toEqual([]);
    expect(report.pages.map(({ indexability }) => indexability)).toEqual(['indexable', 'indexable', 'indexable']);
  });
});

test('a sitemap’s faulty entry has one kind', async () => {
  const report = await crawl('bad-sitemap-entry not-indexable broken-link redirect-chain', {
    '/': links('/good', '/linked'),
    '/sitemap.xml': sitemap('/good', '/old', '/older', '/linked', '/print', '/dead', '/draft', '/copy', '/stray'),
    '/good': page(canonical('/good')),
    '/old': moved('/good'),
    '/older': moved('/old'),
    '/linked': moved('/old'),
    '/print': page(canonical('/good')),
    '/dead': moved('/gone'),
    '/draft': page(NOINDEX + canonical('/good')),
    '/copy': page(canonical('https://orti.example/')),
    '/stray': page(canonical('/lost')),
    'https://orti.example/': page(),
  });
  expect(report.found.toSorted()).toEqual([
    ...['/linked', '/old', '/older', '/print'].map((path) => `bad-sitemap-entry ${path}`),
    'broken-link /dead',
    'broken-link /lost',
    'not-indexable /copy',
    'not-indexable /draft',
    'redirect-chain /linked',
  ]);
});

describe('bad-title', () => {
  test('finds missing and shared titles', async () => {
    const report = await crawl('bad-title', {
      '/a': `<h1>Bees</h1><p>${bees}`,
      '/b': `<title> </title><h1>Slugs</h1><p>${slugs}`,
      '/c': page('', water),
      '/c/copy': page('', water),
      '/d': page('', compost),
    });
    expect(causes(report)).toEqual(['/a missing', '/b missing', '/c shared']);
    expect([report.findings[2].related, rows(report)]).toEqual([[`${SITE}/d`], 2]);
  });

  test('titles that leave out their pages’ folders are one row', async () => {
    const report = await crawl('bad-title', {
      '/hives/rules': page('', bees, 'Rules'),
      '/taps/rules': page('', water, 'Rules'),
      '/hives/tips': page('', slugs, 'Tips'),
      '/taps/tips': page('', compost, 'Tips'),
    });
    expect([report.found.length, rows(report)]).toEqual([2, 1]);
  });

  test('spares what is no page of its own in search results', async () => {
    const { found } = await crawl('bad-title', {
      '/news': page('<iframe src="/map"></iframe>', water),
      '/news/page/2/': page('', bees),
      '/news?page=3': page('', slugs),
      '/de/news': page('', compost),
      '/v2/news': page('', rent),
      '/draft': page(NOINDEX, bees),
      '/print': page(canonical('/news'), slugs),
      '/search?q=bees': page('', bees),
      '/part': '<li>One more row</li>',
      '/404.html': page('', compost),
      '/': links(
        '/news',
        '/news/page/2/',
        '/news?page=3',
        '/de/news',
        '/v2/news',
        '/draft',
        '/print',
        '/search?q=bees',
        '/part',
        '/404.html',
      ),
      '/map': '<h1>Map</h1>',
    });
    expect(found).toEqual([]);
  });
});

describe('mixed-content', () => {
  const CDN = 'http://cdn.example';
  const assets = `<img src="${CDN}/a.png"><script src="${CDN}/a.js"></script><iframe src="${CDN}/map"></iframe>`;
  const file = { headers: { 'content-type': 'image/png' } };

  test('finds what a page or its style sheet loads, directly or by a redirect', async () => {
    const report = await crawl('mixed-content broken-link', {
      '/': page(
        '<link rel=stylesheet href=/a.css>',
        `${assets}<img src="/b.png"><img src="${CDN}/gone.png">${links(`${CDN}/page`)}`,
      ),
      '/a.css': { headers: { 'content-type': 'text/css' }, html: `@font-face { src: url(${CDN}/a.woff) }` },
      '/b.png': moved(`${CDN}/a.png`),
      ...Object.fromEntries(['a.png', 'a.js', 'a.woff', 'map', 'page'].map((name) => [`${CDN}/${name}`, file])),
    });
    expect(report.findings.map(({ kind, url, evidence }) => [kind, url, evidence.isBlocked])).toEqual([
      ['broken-link', `${CDN}/gone.png`, undefined],
      ['mixed-content', `${CDN}/a.js`, true],
      ['mixed-content', `${CDN}/a.png`, false],
      ['mixed-content', `${CDN}/a.woff`, true],
      ['mixed-content', `${CDN}/map`, true],
      ['mixed-content', `${SITE}/b.png`, false],
    ]);
    expect(rows(report)).toBe(2);
  });

  test('spares an http page, a policy that upgrades requests, and the visitor’s own machine', async () => {
    const policy = 'default-src *; upgrade-insecure-requests';
    const pages = {
      '/a': { html: page('', assets), headers: { 'content-security-policy': policy } },
      '/b': page(`<meta http-equiv="Content-Security-Policy" content="${policy}">`, assets),
      '/c': page('', '<img src="http://localhost:8000/a.png">'),
      '/d': links('http://plots.example/plain'),
      'http://plots.example/plain': page('', assets),
    };
    expect((await crawl('mixed-content', pages, { external: 'block' })).found).toEqual([]);
  });
});

test('a private address is reported on a public site, unless its text shows it', async () => {
  const pages = {
    '/': page(
      '',
      `<a href="http://localhost:8000/a">Rules</a> <img src="http://192.168.1.20/a.png" alt="Plan">
      <a href="http://wiki.internal/">Wiki</a> <a href="http://localhost:3000/">localhost:3000</a>
      <a href="http://192.168.0.1/">Open 192.168.0.1</a> http://10.0.0.1/ <a href="mailto:hut@localhost">Write</a>`,
    ),
  };
  const { found } = await crawl('private-link', pages);
  expect(found).toEqual(
    ['http://192.168.1.20/a.png', 'http://localhost:8000/a', 'http://wiki.internal/'].map(
      (url) => `private-link ${url}`,
    ),
  );
  expect((await crawl('private-link', pages, { origin: 'http://10.0.0.7', external: 'block' })).found).toEqual([]);
});

test('each page says whether it can be indexed', async () => {
  const { pages } = await crawl('broken-link', {
    '/robots.txt': { headers: { 'content-type': 'text/plain' }, html: 'User-agent: Googlebot\nDisallow: /closed' },
    '/closed': page(),
    '/draft': { html: page(), headers: { 'x-robots-tag': ['bingbot: nofollow', 'noindex'] } },
    '/file.pdf': { headers: { 'content-type': 'application/pdf' } },
    '/gone': undefined,
    '/members': { status: 403 },
    '/old': moved('/'),
    '/print': page(canonical('/')),
  });
  expect(pages.map(({ indexability }) => indexability)).toEqual([
    'indexable',
    'robots',
    'noindex',
    undefined,
    'error',
    undefined,
    'redirect',
    'canonical',
  ]);
});

test.each([true, false])('a recrawl sees headers come and go, where a 304 repeats them: %s', async (repeats) => {
  let headers = {};
  const statuses = [];
  const home = (request) => {
    const isKnown = request.headers['if-none-match'] !== undefined;
    statuses.push(isKnown ? 304 : 200);
    return isKnown
      ? { status: 304, headers: repeats ? headers : {} }
      : { html: page('', links('/gone')), headers: { etag: '"1"', ...headers } };
  };
  const stateOf = ({ pages, found }) => [pages[0].indexability, ...found];
  headers = { 'x-robots-tag': 'noindex' };
  const { recrawl } = await crawl('broken-link', { '/': home }, { checks: 'links' });
  expect(stateOf(await recrawl())).toEqual(['noindex', 'broken-link /gone']);
  expect(statuses.filter((status) => status === 200)).toHaveLength(repeats ? 1 : 2);
  headers = {};
  expect(stateOf(await recrawl())).toEqual(['indexable', 'broken-link /gone']);
  headers = { link: '</lost>; rel=canonical' };
  if (repeats) expect(stateOf(await recrawl())).toEqual(['canonical', 'broken-link /gone', 'broken-link /lost']);
});

test('what scripts do to one rendered page is not held against those that were not rendered', async () => {
  const served = (text) => page('<script src="/app.js"></script>', text, 'Loading');
  const head = editions({ en: '/a', de: '/de/a' });
  const drawn = { [`${SITE}/a`]: page(head, bees, 'Bees'), [`${SITE}/b`]: page(NOINDEX, water, 'Water') };
  const renderer = {
    render: async ({ url }) =>
      drawn[url]
        ? { kind: 'rendered', hops: [{ url, status: 200 }], page: { html: drawn[url], status: 200 }, missing: [] }
        : { kind: 'failed' },
  };
  const pages = { '/a': served(bees), '/b': served(water), '/c': served(slugs), '/de/a': served(compost) };
  const report = await crawl('bad-title bad-hreflang', pages, { renderer, render: 'all' });
  expect(report.found).toEqual([]);
  expect(report.pages.find(({ url }) => url === `${SITE}/b`).indexability).toBe('noindex');
  expect((await crawl('bad-title', pages)).found).toEqual(['bad-title /a']);
});
