import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hidersIn } from '../../crawler-core/page/styling.ts';
import { crawlSite, fakeTransport } from '../support/crawl.ts';
import { framed } from '../support/pages.ts';
import { prose } from '../support/prose.ts';
import { links } from '../support/server.ts';

const PAGES = 5000;
const PAID = '<a href="https://crook.test/">cheap garden sheds</a>';

test('one page among 5,000 that hides a link, by a class that all use for their menu, costs a few renders', async () => {
  const hidden = `<div class="shut">${PAID}</div>`;
  const pageAt = (path) => {
    const next = [1, 2, 3, 4].map((step) => (4 * Number(path.slice(3)) + step) % PAGES).map((n) => `/p/${n}`);
    const body = `<nav class="shut"></nav><p>${prose(path, 20)}</p>${links(...next)}${path === '/p/3141' ? hidden : ''}`;
    return framed(`Plot ${path}`, body, '<link rel="stylesheet" href="/site.css">');
  };
  const sheet = { headers: { 'content-type': 'text/css' }, html: '.shut { display: none }' };
  const transport = fakeTransport((url) => {
    const { pathname } = new URL(url);
    if (pathname === '/') return links('/p/0');
    return pathname === '/site.css' ? sheet : /^\/p\/\d{1,4}$/.test(pathname) ? pageAt(pathname) : undefined;
  });
  let renders = 0;
  const render = async ({ url }) => {
    renders++;
    const html = pageAt(new URL(url).pathname);
    const text = 'cheap garden sheds';
    const passage = { trick: 'display-none', text, prose: '', links: ['https://crook.test/'], anchors: [text] };
    const page = { html: html.replace(text, ''), hidden: html.includes(PAID) ? [passage] : [] };
    return { kind: 'rendered', hops: [{ url, status: 200 }], missing: [], page };
  };
  const options = {
    transport,
    renderer: { render },
    checks: 'all',
    external: 'skip',
  };
  const { found, summary } = await crawlSite('https://a.test/p/0', options);
  expect([found, summary.pages]).toEqual([['hidden-text /p/3141'], PAGES + 1]);
  expect(renders).toBeLessThan(20);
}, 180_000);

test('a style sheet names the classes and ids that it can hide', () => {
  const css = `body { background: #036 } .a, nav .b a { display : none } @media print { #c { font-size: 0 } }
    .d { color: #036 } .e { color: red; font-size: 0.9em; opacity: 0.5; width: 20px }`;
  expect(hidersIn(css)).toEqual(['.a', '.b', '#c', '.d']);
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'{}.#a,;', 'display:none') }), (text) =>
      hidersIn(text).every((name) => text.includes(name)),
    ),
    { seed: 5 },
  );
});
