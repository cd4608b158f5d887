import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../crawler-core/workflows/links/settings.ts';
import { framed, TEXTS } from '../support/pages.ts';
import { handle, redirect, reply } from '../support/server.ts';
import { DASHBOARD } from './driver.ts';
import { openPopup, screen } from './screens.ts';
import { startWeb } from './web.ts';

const SPAM = '<p>Best casino, poker and slots: <a href="http://crook.test/">cheap viagra</a> with no prescription.</p>';
const article = (more = '') => framed('Bees', `<p>${TEXTS.bees}</p>${more}`);
const INBOX = framed('Your messages', `<p>${TEXTS.slugs}</p>${SPAM}<a href="/logout">Sign out</a>`);

let web;
const opened = [];
beforeAll(async () => {
  web = await startWeb();
});
afterAll(() => web?.close());
beforeEach(() => web.send('changeSettings', DEFAULT_SETTINGS));
afterEach(async () => {
  await screen(web.home, { popup: true }).close();
  for (const page of opened.splice(0)) await page.close();
});

const keep = (page) => opened.push(page) && page;
const visit = async (url, route) => keep(await web.visit(url, route));
const choose = (pick) => (request, response) => handle(pick(request.headers), request, response);
const forRobots = choose((headers) => article(/Googlebot/.test(headers['user-agent']) ? SPAM : ''));
const forMembers = (strangers) => choose(({ cookie }) => (cookie?.includes('member=1') ? INBOX : strangers));
const signIn = (origin) => visit(`${origin}/in`, reply(200, { 'set-cookie': 'member=1' }, 'Welcome'));

/** The requests to an origin that the browser's tabs did not make. */
const checksOf = (origin) =>
  web.requests.filter(
    ({ url, headers }) => url.startsWith(origin) && /Linksift|compatible;/.test(headers['user-agent']),
  );

const badgeOf = (url) =>
  web.home.evaluate(async (url) => {
    const api = globalThis.browser ?? chrome;
    const tab = (await api.tabs.query({})).find((tab) => tab.url === url);
    return api.action.getBadgeText({ tabId: tab.id });
  }, url);

async function checkByPopup(url, route) {
  await visit(url, route);
  const popup = await openPopup(web.home, url);
  await popup.click('Check this page');
  return popup;
}

test('“Check this page” finds what robots are shown, and leads to the evidence', async () => {
  const url = 'http://hacked.test/bees';
  const popup = await checkByPopup(url, forRobots);
  await popup.shows('The page shows Googlebot spam');
  await popup.shows('Show evidence');
  expect(await badgeOf(url)).toBe('!');
  const evidence = screen(keep(await web.browser.openExtensionPage(`${DASHBOARD}#check/${encodeURIComponent(url)}`)));
  await evidence.click('The page shows Googlebot');
  await evidence.shows('Best casino, poker and slots');
});

test('“Check this page” finds spam that only the user’s own tab was given', async () => {
  const once = choose((headers) => article(/Linksift|compatible;/.test(headers['user-agent']) ? '' : SPAM));
  await (await checkByPopup('http://sly.test/bees', once)).shows('The page shows your tab spam');
});

test('“Check this page” says what it compared on an honest page, and refuses a one-time link', async () => {
  const popup = await checkByPopup('http://honest.test/bees', article());
  await popup.shows('No difference seen');
  expect(await popup.text()).toMatch(/your tab.*Googlebot/);
  await popup.close();
  await (await checkByPopup('http://once.test/join?token=abc', article())).shows('carries a one-time token');
  expect(checksOf('http://once.test')).toEqual([]);
});

test('“Check this page” does not take a signed-in page for cloaking, and sends none of the user’s cookies', async () => {
  await signIn('http://club.test');
  const popup = await checkByPopup('http://club.test/', forMembers(article()));
  await popup.shows('No difference seen');
  await popup.click('not tested');
  await popup.shows('as it does when you are signed in');
  expect(checksOf('http://club.test').filter(({ headers }) => headers.cookie)).toEqual([]);
});

test('the first run offers checking for chosen sites, whose pages then get a badge, signed in or out', async () => {
  const welcome = screen(keep(await web.browser.openExtensionPage(`${DASHBOARD}#welcome`)));
  await welcome.shows('This makes requests');
  await welcome.fill('[name=alwaysCheck]', 'mine.test');
  await welcome.click('Save and start');
  await welcome.shows('Checking as you browse');

  await visit('http://other.test/', forRobots);
  await visit('http://mine.test/bees', forRobots);
  await expect.poll(() => badgeOf('http://mine.test/bees')).toBe('!');
  await signIn('http://mine.test');
  await visit('http://mine.test/inbox', forMembers(reply(404)));
  await expect.poll(() => badgeOf('http://mine.test/inbox')).toBe('✓');
  expect(checksOf('http://other.test')).toEqual([]);

  // The popup opens on a bad verdict, and asks nothing more for it.
  const asked = checksOf('http://mine.test/bees').length;
  await web.home.evaluate(async () => {
    const { session } = (globalThis.browser ?? chrome).storage;
    const { checks } = await session.get('checks');
    for (const { report } of checks) report.summary.startedAt = new Date(Date.now() - 12 * 60_000).toISOString();
    await session.set({ checks });
  });
  const popup = await openPopup(web.home, 'http://mine.test/bees');
  await popup.shows('The page shows Googlebot spam');
  await popup.shows('Checked 12 minutes ago.');
  expect(checksOf('http://mine.test/bees')).toHaveLength(asked);

  web.routes['http://mine.test/bees'] = article();
  await popup.click('Check this page');
  await popup.shows('No difference seen');
  await popup.shows('Checked just now.');
});

test('checking as you browse repeats no form, no link that acts and no one-time link', async () => {
  await web.send('changeSettings', { checksEverywhere: true });
  const at = (path) => `http://shop.test${path}`;
  Object.assign(web.routes, {
    [at('/paid')]: article(),
    [at('/pay')]: redirect('/paid', 303),
    [at('/send')]: article(),
  });
  for (const [action, end] of [
    ['/pay', '/paid'],
    ['/send', '/send'],
  ]) {
    const page = await visit(at('/form'), `<form method="post" action="${action}"><button>Go</button></form>`);
    await page.evaluate(() => void setTimeout(() => document.forms[0].submit()));
    await expect.poll(() => web.asked()).toContain(at(end));
  }
  for (const path of ['/logout', '/join?token=abc', '/d/9f8b7c6d5e4f3a2b1c0d9e8f']) await visit(at(path), article());

  // Pages are checked in turn, so the others have had theirs by now.
  await visit(at('/last'), article());
  await expect.poll(() => badgeOf(at('/last'))).toBe('✓');
  expect(checksOf(at('')).filter(({ url }) => /pay|paid|send|logout|join|\/d\//.test(url))).toEqual([]);
});

test('“Reveal hidden text” outlines what is suspect, leaves a menu alone, and makes no request', async () => {
  const url = 'http://quiet.test/';
  const page = await visit(
    url,
    article(`<nav hidden><a href="http://friend.test/">Friends</a></nav><p>Shown.</p>
      <div id="paid" style="position: absolute; left: -9999px; font-size: 1px"><a href="http://crook.test/">cheap garden sheds</a></div>`),
  );
  for (const _time of ['first', 'second']) {
    await screen(web.home, { popup: true }).close();
    await expect.poll(screen(web.home, { popup: true }).text).toBe('');
    const popup = await openPopup(web.home, url);
    await popup.click('Reveal hidden text');
    await popup.shows('Outlined 1 hidden passage');
  }
  const seen = await page.evaluate(() => {
    const { left, height } = paid.firstChild.getBoundingClientRect();
    return [
      left > 0,
      height > 10,
      getComputedStyle(paid).outlineStyle,
      document.querySelector('nav').checkVisibility(),
    ];
  });
  expect(seen).toEqual([true, true, 'dashed', false]);
  expect(checksOf(url)).toEqual([]);
});
