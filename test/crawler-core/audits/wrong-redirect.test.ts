import { expect, test } from 'vitest';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';

const SITE = 'https://site.test';
const to = (location, status = 301) => ({ status, headers: { location } });
const page = (title, text) => `<title>${title}</title><h1>${title}</h1><p>${text}</p>`;
const LIVE = page('Beans', 'Sow them in May, a hand apart, and give them poles before they need any.');
const PAGES = {
  '/': page('Seed library', 'We lend seeds to anyone in the valley who will bring some back in autumn.'),
  '/de/': page('Saatgut', 'Wir verleihen Saatgut an alle im Tal, die im Herbst etwas zurückbringen.'),
  '/new': LIVE,
  '/new/': LIVE,
  '/new?from=mail': LIVE,
  '/ai': LIVE,
  '/hop': to('/new', 307),
  '/sorry': page('Page not found', 'Sorry, this page does not exist.'),
  'https://old.site.test/': LIVE,
  'https://other.test/new': LIVE,
};

async function problemsOf(path, answer, planned, checks = 'all') {
  const transport = fakeTransport((url) => ({ ...PAGES, [path]: answer })[url.replace(SITE, '')]);
  const moves = planned ? [[SITE + path, planned]] : [];
  const { findings } = await crawlSite(SITE + path, { transport, mode: 'check', checks, expect: 'moved', moves });
  return findings.map(({ kind, evidence }) => evidence.problem ?? kind);
}

test.each([
  ['is still live', LIVE, []],
  ['moves for good', to('/new', 308), []],
  ['moves to another site', to('https://other.test/new'), []],
  ['moves to a subdomain of its name', to('https://old.site.test/'), []],
  ['moves to a name of two letters', to('/ai'), []],
  ['refreshes at once', '<meta http-equiv="refresh" content="0; url=/new">', []],
  ['refreshes after a while', '<meta http-equiv="refresh" content="3; url=/new">', ['temporary']],
  ['moves for now', to('/new', 302), ['temporary']],
  ['has a temporary second hop', to('/hop'), ['temporary']],
  ['goes home', to('/'), ['home']],
  ['goes to a language’s home', to('/de/'), ['home']],
  ['goes to a missing page', to('/gone'), ['dead']],
  ['goes to a page that says it is missing', to('/sorry'), ['soft-404']],
  ['is missing', undefined, ['broken-link']],
  ['is behind a wall', { status: 403 }, ['unverified']],
])('an old URL that %s', async (_, answer, problems) => {
  expect(await problemsOf('/old', answer)).toEqual(problems);
});

test.each([
  ['/old', to('/new'), `${SITE}/new`, []],
  ['/old', to('/new/'), 'http://site.test/new#part', []],
  ['/old?from=mail', to('/new?from=mail'), '/new', []],
  ['/old', to('https://other.test/new'), '/new', []],
  ['/old-post-of-2019', to('/'), '/', []],
  ['/old', to('/new'), 'https://other.test/new', ['other-page']],
  ['/old', to('/'), '/new', ['other-page']],
  ['/old', LIVE, '/new', ['other-page']],
  ['/old', to('/sorry'), '/sorry', ['soft-404']],
  ['/index.php', to('/'), undefined, []],
  ['/my-shop', to('/'), undefined, ['home']],
  ['/?p=7', to('/'), undefined, ['home']],
])('%s with %j, planned for %s', async (path, answer, planned, problems) => {
  expect(await problemsOf(path, answer, planned)).toEqual(problems);
});

test('a check of links alone finds wrong redirects too', async () => {
  expect(await problemsOf('/old', to('/gone'), undefined, 'links')).toEqual(['dead']);
});
