import { expect, test } from 'vitest';
import { inventUrl, sectionOf } from '../../../crawler-core/urls/shapes/section.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { ARTICLES, COPIES, framed, TEXTS } from '../../support/pages.ts';
import { links } from '../../support/server.ts';

const to = (location) => ({ status: 302, headers: { location } });

/** A site of real articles whose home page also links to `more`. `missing(path)` answers all that is not there. */
function crawlWith(missing, more, options = {}) {
  const pages = { ...ARTICLES, ...more };
  pages['/'] = framed(
    'Welcome',
    `<p>News from the allotments by the canal, written by whoever had clean hands.</p>${links(...Object.keys(pages))}`,
  );
  const transport = fakeTransport((url) => {
    const path = url.replace('https://a.test', '');
    return path === '/robots.txt' ? undefined : (pages[path] ?? missing(path));
  });
  return crawlSite(options.start ?? 'https://a.test/', { transport, checks: 'all', ...options });
}

const GONE = { '/notes/old-shed': undefined };
// Finnish, which the list of not-found phrases lacks.
const SORRY = (extra = '') => framed('Hups', `<p>Tätä sivua emme valitettavasti löytäneet mistään.</p>${extra}`);

test.each([
  ['its own error page', () => SORRY(), 'like-probe'],
  ['an error page that echoes the address', (path) => SORRY(`<p>Osoite oli ${path}</p>`), 'like-probe'],
  [
    'rotating suggestions',
    (path) =>
      SORRY(
        Object.values(ARTICLES)
          [[...path].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 5].match(/<p>.*?<\/p>/)[0]
          .replace('<p>', `<p>${path.length} `),
      ),
    'like-probe',
  ],
  ['an empty template', () => framed('', ''), 'like-probe'],
  ['a redirect to the home page', () => to('/'), 'redirects-like-probe'],
])('where missing pages get %s, a dead link is found and real pages are spared', async (_name, missing, sign) => {
  const { findings } = await crawlWith(missing, {
    ...GONE,
    '/notes/closed': framed('Closed', '<p>The gate stays shut on Sunday.</p>'),
    '/notes/umbrella': framed('Находка', '<p>Хозяин зонта не найден. Наш номер теперь 404.</p>'),
    '/notes/errors': framed(
      'Page not found',
      `<p>${'Our page was not found by anyone for a year, and here is why. '.repeat(12)}</p>`,
    ),
    '/index.html': to('/'),
  });
  expect(findings).toMatchObject([
    { kind: 'soft-404', url: 'https://a.test/notes/old-shed', related: ['https://a.test/'], evidence: { sign } },
  ]);
});

test('on a site of brief pages, one that lacks the words of its link is not missing for that alone', async () => {
  const brief = (text) => framed('Notes', `<p>${text.split(' ').slice(0, 24).join(' ')}</p>`);
  const pages = {
    '/': framed(
      'Welcome',
      '<a href="/a/b/spring-fair-day">The spring fair day</a><a href="/c/keys-and-locks">About keys and locks</a>',
    ),
    '/a/b/spring-fair-day': brief(TEXTS.bees),
    '/c/keys-and-locks': brief(TEXTS.compost),
  };
  const transport = fakeTransport((url) => pages[new URL(url).pathname]);
  const { found } = await crawlSite('https://a.test/', { transport, checks: 'all', disabled: ['bad-title'] });
  expect(found).toEqual([]);
});

test('a section that answers its probe as the root does shares the root’s second probe', async () => {
  const probesIn = ({ sent }) => sent.filter(({ url }) => url.includes('/notes/zq')).length;
  expect(probesIn(await crawlWith(() => SORRY(), GONE))).toBe(1);
  const own = await crawlWith((path) => (path.startsWith('/notes/') ? framed('', '') : SORRY()), GONE);
  expect([probesIn(own), own.found]).toEqual([2, ['soft-404 /notes/old-shed']]);
});

test('when every unknown path answers with the home page, a dead link is a soft 404 and the home page is not', async () => {
  const home = framed('Welcome', `<p>All about our allotments.</p>${links('/gone', ...Object.keys(ARTICLES))}`);
  const transport = fakeTransport((url) => ARTICLES[new URL(url).pathname] ?? home);
  const { found, findings } = await crawlSite('https://a.test/', { transport, checks: 'all' });
  expect(found).toEqual(['soft-404 /gone']);
  expect(findings[0].evidence).toMatchObject({
    probe: { title: findings[0].evidence.page.title },
    scores: { words: 1, tags: 1 },
  });
});

test('a real file as short as a refused probe is real', async () => {
  const { found } = await crawlWith(() => ({ status: 403, html: 'Access\ndenied' }), {
    '/notes/tiny': 'Gate code\nask Ann',
  });
  expect(found).toEqual([]);
});

test('a page that ignores its parameter, or the slug after its id, is real', async () => {
  const short = framed('Contact', '<p>Write to the secretary.</p>');
  const { found } = await crawlWith((path) => (/^\/(contact\?|p\/abc\/)/.test(path) ? short : undefined), {
    '/contact?from=menu': short,
    '/p/abc/contact': short,
  });
  expect(found).toEqual([]);
});

test('with an honest 404 for probes, a withdrawn item and one sent home are still found, for one probe a section', async () => {
  const { found, sent } = await crawlWith(
    () => undefined,
    {
      '/shop/4711': framed('Sorry', '<p>This product is no longer available.</p>'),
      '/shop/blue-watering-can': to('/'),
    },
    { disabled: ['cloaking'] },
  );
  expect(found).toEqual(['soft-404 /shop/4711', 'soft-404 /shop/blue-watering-can']);
  expect(sent.filter(({ url }) => /zq|\d{9}/.test(url.split('?')[0]))).toHaveLength(3);
});

test('check judges one URL as a crawl would', async () => {
  const check = (path) => crawlWith(() => SORRY(), {}, { start: `https://a.test${path}`, mode: 'check' });
  expect((await check('/notes/old-shed')).found).toEqual(['soft-404 /notes/old-shed']);
  expect((await check(Object.keys(ARTICLES)[0])).found).toEqual([]);
});

test('an image that is answered with a page is a soft 404', async () => {
  const { findings } = await crawlWith(() => SORRY(), {
    '/notes/photo': framed('Photo', '<p>Our shed in May.</p><img src="/shed.jpg">'),
  });
  expect(findings).toMatchObject([{ kind: 'soft-404', url: 'https://a.test/shed.jpg' }]);
});

test('another site is probed only when it looks wrong, and its script shell is not judged', async () => {
  const outside = {
    'https://fine.test/a': Object.values(ARTICLES)[0],
    'https://parked.test/a': '<title>parked.test</title><p>This domain is for sale. Make an offer.</p>',
    'https://video.test/watch?v=1': '<title>Video</title><div id="app"></div><script src="app.js"></script>',
  };
  const { found, skipped, sent } = await crawlWith(() => undefined, outside);
  expect([found, skipped['script-shell']]).toEqual([
    ['soft-404 https://parked.test/a'],
    ['https://video.test/watch?v=1'],
  ]);
  expect(sent.filter(({ url }) => !url.startsWith('https://a.test') && !url.endsWith('robots.txt'))).toHaveLength(3);
});

test.each([
  ['/2024/05/spring-seed-swap/', 'https://a.test/*/*/*', /^\/\d{9}\/\d{9}\/[a-z]+\/$/],
  ['/docs/intro.html', 'https://a.test/docs/*.html', /^\/docs\/[a-z]+\.html$/],
  ['/item.php?id=7&action=view', 'https://a.test/item.php?id&action=view', /^\/item\.php\?id=\d{9}&action=view$/],
  ['/app#/users/12', 'https://a.test/app#/users/*', /^\/app#\/users\/\d{9}$/],
])('%s is probed in its own form', (path, section, form) => {
  const url = `https://a.test${path}`;
  expect(sectionOf(url)).toBe(section);
  expect(inventUrl(url, 0).replace('https://a.test', '')).toMatch(form);
  expect(inventUrl(url, 1)).not.toBe(inventUrl(url, 0));
});

test('a tool screen that only echoes its parameter is real', async () => {
  const screen = (path) =>
    framed(
      'Index',
      `<p>Every note, by folder and name.</p><p>${path.includes('open=tools') ? 'Spade and hoe' : ''}</p>`,
    );
  const listed = Object.fromEntries(
    ['bees', 'tools', 'rent'].map((name) => [`/wiki?open=${name}&do=index`, undefined]),
  );
  expect((await crawlWith((path) => (path.includes('do=index') ? screen(path) : undefined), listed)).found).toEqual([]);
});

test('an empty record is found among links that rotate, and whichever pages were rendered', async () => {
  let turn = 0;
  const headlines = () =>
    Array.from({ length: 9 }, () => `<li><a href="/">Read story ${word(turn++)} of ${word(turn++)} now</a>`);
  const word = (n) => [...String(n)].map((digit) => 'bcdfghjklm'[digit]).join('a');
  const record = (title, text) =>
    framed(title, `<h3>Most read</h3><ul>${headlines().join('')}</ul><p>${text}</p><script>0</script>`);
  const records = Object.fromEntries(
    Object.entries(TEXTS).map(([name, text], id) => [`/plot?id=${id}`, record(name, text)]),
  );
  const missing = (path) => (path.startsWith('/plot?') ? record('', 'Dug in 1970') : undefined);
  const renderer = {
    render: async ({ url }) => {
      const html = /id=\d\d/.test(url) && missing('/plot?');
      return html
        ? { kind: 'rendered', hops: [{ url, status: 200 }], page: { html }, missing: [] }
        : { kind: 'failed' };
    },
  };
  for (const options of [{}, { renderer, render: 'all' }]) {
    const { found } = await crawlWith(
      missing,
      { ...records, '/plot?id=77': undefined },
      { ...options, disabled: COPIES },
    );
    expect(found).toEqual(['soft-404 /plot?id=77']);
  }
});

test('a path of two letters that gets the error page is missing, and no language’s home page', async () => {
  const { found } = await crawlWith(() => framed('404 - OK', ''), { '/tc': undefined });
  expect(found).toContain('soft-404 /tc');
});

test.each([
  ['at every address', '', () => true, true],
  ['in one folder alone', '', (url) => url.includes('/workshop/'), false],
  ['at every address, with a script that may fill it', '<script src="/app.js"></script>', () => true, false],
  ['at every address, with a form', '<form><input name="code"></form>', () => true, false],
])('another site’s brief page that it shows %s is judged rightly', async (_name, extra, isShown, isMissing) => {
  const url = 'https://smith.test/workshop/scythes.html';
  const placeholder = `<title>Tervetuloa</title><p>Tähän tulee uusi sivusto. Kirjaudu hallintaan ja siirrä tiedostosi tänne, niin ne näkyvät heti kaikille.</p>${extra}`;
  const transport = fakeTransport((each) => {
    if (each === 'https://a.test/') return framed('Welcome', `<p><a href="${url}">Here</a></p>`);
    return each.startsWith('https://smith.test') && isShown(each) ? placeholder : undefined;
  });
  const { found } = await crawlSite('https://a.test/', { transport, checks: 'all' });
  expect(found).toEqual(isMissing ? [`soft-404 ${url}`] : []);
});
