import { expect, test } from 'vitest';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { links } from '../../support/server.ts';

function crawlLink(href, target, more = {}) {
  const web = {
    'https://a.test/': `<meta charset="utf-8">${links(href)}`,
    [new URL(href.split('#')[0], 'https://a.test').href]: target,
    ...more,
  };
  return crawlSite('https://a.test/', { transport: fakeTransport((url) => web[url]) });
}

test.each([
  ['#step%3A-one', '<p id="step%3A-one">'],
  ['#step%3A-one', '<p id="step:-one">'],
  ['#安装 a+b', '<meta charset="utf-8"><p id="安装 a+b">'],
  ['#100%', '<p id="100%">'],
  ['#old', '<A NAME=old></A>'],
  ['#usage', '<h2 id="user-content-usage">'],
  ['#top', ''],
  ['#TOP', ''],
  ['#', ''],
  ['#:~:text=word', ''],
  ['#here:~:text=word', '<p id="here">'],
  ['#/inbox', ''],
  ['#!/inbox', ''],
])('%s exists in %j', async (fragment, html) => {
  expect((await crawlLink(`/p${fragment}`, html)).found).toEqual([]);
});

test.each([
  '<p id="Setup">',
  '<input name="setup">',
  '<!-- <p id="setup"> -->',
  '<template><p id="setup"></template>',
  `<p>${'A page with some text of its own. '.repeat(4)}</p><script>const sample = '<p id="setup">'</script>`,
])('#setup is missing from %j', async (html) => {
  expect((await crawlLink('/p#setup', html)).findings).toMatchObject([
    { kind: 'broken-fragment', severity: 'warning', url: 'https://a.test/p#setup', related: ['https://a.test/'] },
  ]);
});

test('only HTML has anchors', async () => {
  expect((await crawlLink('/guide.pdf#page=5', { headers: { 'content-type': 'application/pdf' } })).found).toEqual([]);
});

test('a missing page is not also a missing anchor', async () => {
  expect((await crawlLink('/p#setup', undefined)).found).toEqual(['broken-link /p']);
});

test.each([
  ['/new', '#here', []],
  ['/new', '#lost', ['broken-fragment /p#lost']],
  ['/new#here', '#lost', []],
])('across a redirect to %s, %s gives %j', async (location, fragment, found) => {
  const report = await crawlLink(
    `/p${fragment}`,
    { status: 301, headers: { location } },
    { 'https://a.test/new': '<p id="here">' },
  );
  expect(report.found).toEqual(found);
});

test('another site’s anchor is judged only when that page has no scripts', async () => {
  const href = 'https://b.test/#usage';
  expect((await crawlLink(href, '<p>')).found).toEqual([`broken-fragment ${href}`]);
  expect(await crawlLink(href, '<script>draw()</script>')).toMatchObject({
    found: [],
    skipped: { 'scripted-fragment': [href] },
  });
});

/** Forty pages run one script, and each is linked by an anchor that its source lacks. `draw` gives what scripts add. */
async function crawlManual(draw, own = () => '', options = {}) {
  const numbers = Array.from({ length: 40 }, (_, n) => n);
  const nameOf = (n) => `part-${'abcdefghij'[n % 10]}${'abcd'[Math.floor(n / 10)]}`;
  const numberOf = (url) => Number(new URL(url).pathname.split('/')[2]);
  const sourceOf = (url) =>
    url === 'https://a.test/'
      ? links(...numbers.map((n) => `/guide/${n}#${nameOf(n)}`))
      : numberOf(url) < 40 &&
        `<p>${'Some words of a manual. '.repeat(20)}</p><script src="/menu.js"></script>${own(numberOf(url))}`;
  const rendered = [];
  const render = async ({ url }) => {
    rendered.push(url);
    const html = sourceOf(url) + draw(numberOf(url), nameOf(numberOf(url)));
    return { kind: 'rendered', hops: [{ url, status: 200 }], page: { html }, missing: [] };
  };
  const transport = fakeTransport((url) => (url.endsWith('.js') ? '' : sourceOf(url) || undefined));
  const report = await crawlSite('https://a.test/', { transport, renderer: { render }, ...options });
  const sampled = report.coverage.skipped.find(({ reason }) => reason === 'sampled-anchors')?.count ?? 0;
  const unrendered = report.coverage.skipped.find(({ reason }) => reason === 'sampled-renders')?.count;
  return { dead: report.findings.length, renders: rendered.length, sampled, unrendered };
}

test('the coverage counts the pages with scripts that a sample of renders stood for', async () => {
  const { renders, unrendered } = await crawlManual(() => '', undefined, { checks: 'all' });
  expect(renders).toBeGreaterThan(0);
  expect(unrendered).toBe(37);
});

test('a few renders answer for pages whose scripts all add the same anchors, and the coverage says so', async () => {
  expect(await crawlManual((n) => `<dialog id="search-${n}"></dialog>`)).toEqual({ dead: 40, renders: 3, sampled: 37 });
});

test('every page is rendered once scripts give two of them different anchors', async () => {
  expect(await crawlManual((_, name) => `<h2 id="${name}"></h2>`)).toEqual({ dead: 0, renders: 40, sampled: 0 });
});

test('a page is rendered if it lacks the anchor that scripts add to the others', async () => {
  expect(await crawlManual(() => '<p id="part-hb">')).toMatchObject({ dead: 39 });
});

test.each([
  ['a script', '<script>addHeading()</script>'],
  ['a class', '<div class="questions"></div>'],
  ['an element', '<api-table></api-table>'],
])('a page with %s of its own answers for itself', async (_, markup) => {
  const draw = (n, name) => (n === 17 ? `<h2 id="${name}"></h2>` : '');
  expect(await crawlManual(draw, (n) => (n === 17 ? markup : ''))).toMatchObject({ dead: 39 });
});

test('links that miss a page’s anchors only by their letter case are one row', async () => {
  const transport = fakeTransport((url) =>
    url.endsWith('/api') ? '<p id="maxAge"><p id="baseUrl">' : links('/api#maxage', '/api#baseurl', '/api#gone'),
  );
  const { findings } = await crawlSite('https://a.test/', { transport });
  const group = 'Links to anchors of a.test/api in another letter case';
  expect(findings.map((finding) => finding.group)).toEqual([group, undefined, group]);
});
