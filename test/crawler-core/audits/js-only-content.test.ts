import { expect, test } from 'vitest';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { ARTICLES, COPIES, framed, TEXTS } from '../../support/pages.ts';
import { links } from '../../support/server.ts';

const TITLE = 'How the far plots were won back from the brambles';
const story = (text) =>
  framed(TITLE, `<div>Home › ${TITLE}</div><div>Ann Other, 2024-05-27</div>${text}<script>0</script>`);
const LONG = `<p>${TEXTS.slugs.split(' ').reverse().join(' ')}</p>`;

test.each([
  ['a breadcrumb, a byline and “Loading”', story('<p>Loading…</p>'), ['js-only-content /story']],
  ['its own text, to which comments are added', story(`<p>${TEXTS.bees} Twice.</p>`), []],
])('a page that is served with %s', async (_name, served, expected) => {
  const pages = { ...ARTICLES, '/story': served };
  pages['/'] = framed('Welcome', links(...Object.keys(pages)));
  const transport = fakeTransport((url) => pages[new URL(url).pathname]);
  const render = async ({ url }) => {
    const html = served.replace(/(<p>Loading…<\/p>)?<script>/, `${LONG}<script>`);
    return { kind: 'rendered', hops: [{ url, status: 200 }], page: { html }, missing: [] };
  };
  const options = { transport, renderer: { render }, checks: 'all', disabled: COPIES };
  expect((await crawlSite('https://a.test/', options)).found).toEqual(expected);
});

test('a thin page is not made by scripts because the server changes a testimonial', async () => {
  const quoting = (html, text) => `${html}<blockquote>${text.split(' ').slice(0, 35).reverse().join(' ')}</blockquote>`;
  const thin = framed('Opening hours', '<p>Daily, 9 to 5</p><script>0</script>');
  const pages = { ...ARTICLES, '/hours': thin };
  pages['/'] = framed('Welcome', links(...Object.keys(pages)));
  const transport = fakeTransport((url) => {
    const page = pages[new URL(url).pathname];
    return page && quoting(page, TEXTS.bees);
  });
  const render = async ({ url }) => {
    const html = quoting(pages[new URL(url).pathname], TEXTS.slugs);
    return { kind: 'rendered', hops: [{ url, status: 200 }], page: { html }, missing: [] };
  };
  const options = { transport, renderer: { render }, checks: 'all', disabled: COPIES };
  expect((await crawlSite('https://a.test/', options)).found).toEqual([]);
});
