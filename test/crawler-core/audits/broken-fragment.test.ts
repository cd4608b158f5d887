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
