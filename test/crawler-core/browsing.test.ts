import { expect, test } from 'vitest';
import { systemClock } from '../../crawler-core/model/system-clock.ts';
import { plainParser } from '../../crawler-core/page/parser.ts';
import { verdictOn } from '../../crawler-core/report/verdict.ts';
import { mayCarryToken } from '../../crawler-core/urls/actions/one-time-tokens.ts';
import { addressToCheck, whyNotRepeated } from '../../crawler-core/workflows/browsing/address.ts';
import { checkPage } from '../../crawler-core/workflows/browsing/check-page.ts';
import { checkSite, DEFAULT_SETTINGS, isChecked } from '../../crawler-core/workflows/links/settings.ts';
import { fakeTransport } from '../support/crawl.ts';
import { framed, TEXTS } from '../support/pages.ts';

const PAGE = 'https://a.test/notes/bees';
const HOME = framed('Welcome', `<p>${TEXTS.rent}</p>`);
const article = (more = '') => framed('Bees', `<p>${TEXTS.bees}</p>${more}`);
const SPAM = '<p>Best casino, poker and slots. Cheap viagra and cialis with no prescription.</p>';

async function check(serve, html, { robotWalls = {}, status = 200 } = {}) {
  const transport = fakeTransport((url, request) => (url === 'https://a.test/' ? HOME : serve(url, request)));
  const page = { url: PAGE, reading: { html, status }, domains: {}, robotWalls };
  const result = await checkPage({ transport, parser: plainParser, clock: systemClock }, page);
  const { outcome, findings, untested, message: text } = verdictOn(result.report, PAGE);
  const isPersonal = untested.some(({ reason }) => reason === 'personal-tab');
  return { ...result, text, summary: [outcome, findings.map(({ kind }) => kind), isPersonal] };
}

const only = (answer) => (url) => (url.startsWith(PAGE) ? answer : undefined);

test.each([
  ['the same page', article(), article(), ['no-difference', [], false]],
  ['spam that only the tab has', article(), article(SPAM), ['found', ['cloaking'], false]],
  [
    'a row of advertisements',
    article(),
    article('<p>Loans for pensioners</p><p>Bitcoin explained</p><p>A weight loss secret</p>'),
    ['no-difference', [], false],
  ],
  ['spam in a member’s inbox', article(), article(`${SPAM}<a href="/logout"></a>`), ['no-difference', [], true]],
  ['a member’s own text', article(), framed('Your plot', `<p>${TEXTS.slugs}</p>`), ['no-difference', [], true]],
  ['a page that is missing for strangers', { status: 404 }, article(), ['no-difference', [], true]],
])('the tab is held beside the fetched views: %s', async (_name, served, tab, expected) => {
  expect((await check(only(served), tab)).summary).toEqual(expected);
});

test('a page that is missing in the tab too is reported', async () => {
  const missing = framed('Sorry', '<p>We looked in every shed, and there is nothing by that name.</p>');
  expect((await check(() => missing, missing)).summary).toEqual(['found', ['soft-404'], false]);
  expect((await check(() => undefined, missing, { status: 404 })).summary).toEqual(['found', ['broken-link'], false]);
});

test('a firewall that refused robots on earlier pages is not tried again', async () => {
  let [robotWalls, refused] = [{}, 0];
  const guarded = (url, { headers }) =>
    /bot|spider/i.test(headers['user-agent']) ? ++refused && { status: 403 } : only(article())(url);
  for (let visit = 0; visit < 6; visit++) ({ robotWalls } = await check(guarded, article(), { robotWalls }));
  expect(refused).toBe(3);
});

test.each([
  'https://a.test/logout',
  'https://a.test/cart?add-to-cart=7',
  'https://a.test/welcome?token=abc',
  'https://a.test/done?code=4f9a77c1',
  'https://a.test/wp-admin/edit.php?_wpnonce=1c2d',
  'https://a.test/#access_token=abc',
  'https://a.test/#/join?inviteCode=QWERTYUI',
  'https://a.test/accounts/reset/Mg/c3x8a1-77d0/',
  'https://a.test/verify-email/Zk3LqPw9',
])('%s is never requested again', (url) => expect(whyNotRepeated(url).message).toMatch(/not requested again/));

test.each([
  'https://a.test/docs/tokens/overview',
  'https://a.test/shop?code=de&page=2',
  'https://a.test/?author=anna',
  'https://a.test/help/reset/your-router',
  'https://a.test/2026/10/25/top-10-tips-for-2027',
])('%s may be checked', (url) => expect([whyNotRepeated(url), mayCarryToken(url)]).toEqual([undefined, false]));

test('what only looks random is left to be checked by hand, and a click is not counted twice', () => {
  const shared = 'https://a.test/d/9f8b7c6d5e4f3a2b1c0d9e8f';
  expect([whyNotRepeated(shared), mayCarryToken(shared)]).toEqual([undefined, true]);
  expect(addressToCheck('https://me:pw@a.test/p?z=%2F&fbclid=1&utm_source=x#top')).toBe('https://a.test/p?z=%2F');
});

test('“every site” leaves out the local network, unless a host there is chosen', () => {
  const [router, settings] = ['http://192.168.1.1/', { ...DEFAULT_SETTINGS, checksEverywhere: true }];
  expect([isChecked(PAGE, settings), isChecked(router, settings)]).toEqual([true, false]);
  expect(isChecked(router, { ...settings, ...checkSite(router, true, settings) })).toBe(true);
  expect(isChecked(PAGE, { ...settings, ...checkSite(PAGE, false, settings) })).toBe(false);
});
