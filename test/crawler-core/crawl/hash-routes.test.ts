import { expect, test } from 'vitest';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { TEXTS } from '../../support/pages.ts';
import { links } from '../../support/server.ts';

const SHELL = '<title>Allotments</title><div id="app"></div><script src="/app.js"></script>';
const GUIDE = `<h2 id="water">Water</h2><p>${TEXTS.water}</p><h2 id="bees">Bees</h2><p>${TEXTS.bees}</p>`;

/** `draw(path, query)` gives the view of a route other than the home page. */
async function crawlApp(hrefs, draw, options = {}) {
  const rendered = [];
  const transport = fakeTransport(
    (url) => ({ '/': SHELL, '/app.js': { headers: { 'content-type': 'text/javascript' } } })[new URL(url).pathname],
  );
  const render = async ({ url }) => {
    rendered.push(url.replace('https://a.test/', ''));
    const { pathname, searchParams } = new URL(new URL(url).hash.slice(1), 'https://a.test/');
    const view =
      pathname === '/' ? `<h1 id="rent">Rent</h1><p>${TEXTS.rent}</p>${links(...hrefs)}` : draw(pathname, searchParams);
    return {
      kind: 'rendered',
      hops: [{ url, status: 200 }],
      page: { html: `<title>Allotments</title>${view}` },
      missing: [],
    };
  };
  const crawl = await crawlSite('https://a.test/', { transport, renderer: { render }, ...options });
  return { ...crawl, rendered, routes: crawl.urls.filter((url) => url.includes('#')) };
}

test.each(['?id=', '#', '?anchor='])('a heading after %s is a fragment of its route', async (mark) => {
  const hrefs = [`#/guide${mark}water`, `#/guide${mark}beez`, `#/${mark}rent`, `#/${mark}fees`];
  const { found, findings, routes } = await crawlApp(hrefs, () => GUIDE);
  expect(found).toEqual([`broken-fragment /#/${mark}fees`, `broken-fragment /#/guide${mark}beez`]);
  expect(findings[1].suggestion).toBe(`https://a.test/#/guide${mark}bees`);
  expect(routes).toEqual(['/#/guide']);
});

test('a route that links to its own headings is rendered once', async () => {
  const { found, rendered } = await crawlApp(['#/guide?id=lost'], () => GUIDE + links('#/guide?id=bees', '#water'));
  expect(found).toEqual(['broken-fragment /#/guide?id=lost']);
  expect(rendered.filter((url) => url.includes('guide'))).toEqual(['#/guide']);
});

test('an id that selects a page is a page, beside a route whose ids are headings', async () => {
  const hrefs = ['#/note?id=absent', '#/note?id=slugs', '#/plot?id=7', '#/guide?id=bees'];
  const draw = (path, query) =>
    path === '/guide'
      ? GUIDE
      : `<p>${TEXTS[query.get('id')] ?? 'Choose one.'}</p>${query.get('id') === 'slugs' ? links('#/note?id=compost', '/gone') : ''}`;
  const { found, routes } = await crawlApp(hrefs, draw);
  expect(routes).toEqual(['/#/guide', '/#/note?id=absent', '/#/note?id=compost', '/#/note?id=slugs', '/#/plot?id=7']);
  expect(found).toEqual(['broken-link /gone']);
});

test('with no browser, the heading of a route is not judged', async () => {
  const home = `<p>${TEXTS.rent}</p>${links('#/guide?id=bees', '/')}<script>route()</script>`;
  const transport = fakeTransport((url) => (url === 'https://a.test/' ? home : undefined));
  expect(await crawlSite('https://a.test/', { transport })).toMatchObject({
    found: [],
    skipped: { 'scripted-fragment': ['/#/guide?id=bees'] },
  });
});
