// The rules of watching are tested in the core. This follows one watch through the screens, the alarm and the badge.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { links, reply, serve } from '../support/server.ts';
import { putRow, rowsOf } from './databases.ts';
import { BROWSER, launch } from './driver.ts';
import { openPopup, screen } from './screens.ts';

const [MINUTE, DAY] = [60_000, 24 * 60 * 60_000];

let browser;
let page;
beforeAll(async () => {
  // A background that went idle would lose the test's clock.
  const firefoxPrefs = {
    'extensions.background.idle.timeout': 300_000,
    'extensions.webextOptionalPermissionPrompts': false,
  };
  browser = await launch({ firefoxPrefs });
  page = await browser.openExtensionPage();
});
afterAll(() => browser?.close());

const send = (command, ...args) =>
  page.evaluate((message) => (globalThis.browser ?? chrome).runtime.sendMessage(message), { command, args });
const badge = () => page.evaluate(() => (globalThis.browser ?? chrome).action.getBadgeText({}));
const alarm = () =>
  page.evaluate(async () => (await (globalThis.browser ?? chrome).alarms.get('watch'))?.scheduledTime);
const crawls = () => rowsOf(page, 'linksift', 'crawls');
const watch = async () => (await rowsOf(page, 'linksift-watches', 'watches'))[0];

/** Runs a function in the background, and gives it the background's global object. */
const inBackground = (run, argument) =>
  BROWSER === 'firefox'
    ? page.evaluate(`browser.runtime.getBackgroundPage().then((self) => (${run})(self, ${JSON.stringify(argument)}))`)
    : browser.inWorker(`(${run})(self, ${JSON.stringify(argument)})`);

let now = Date.now();
/** Moves the background's clock, which then stands still, and lets the alarm go off. */
async function pass(ms) {
  now += ms;
  await inBackground((self, now) => void Object.assign(self.Date, { now: () => now }), now);
  const rung = () =>
    new Promise((resolve) => {
      const { alarms } = globalThis.browser ?? chrome;
      alarms.onAlarm.addListener(({ name }) => name === 'watch' && resolve());
      alarms.create('watch', { when: Date.now() });
    });
  await page.evaluate(rung);
  // Commands wait their turn behind what the alarm set off.
  await send('takeSelection');
}

/** Runs the background's timers this many times as fast, since a crawl waits 15 seconds for a site to come back. */
function setPace(self, pace) {
  self.real ??= { setTimeout: self.setTimeout.bind(self), now: self.performance.now.bind(self.performance) };
  const [then, realThen] = [self.performance.now(), self.real.now()];
  self.performance.now = () => then + pace * (self.real.now() - realThen);
  self.setTimeout = (run, ms = 0) => self.real.setTimeout(run, ms / pace);
}

const recorded = (count) => expect.poll(async () => (await watch()).history.length).toBe(count);

async function crawledAfter(ms) {
  const { length } = (await watch()).history;
  await pass(ms);
  await recorded(length + 1);
  await send('takeSelection');
}

test('a site is watched, from the first click to the last', async () => {
  const pages = { '/': links('/a', '/b', '/old'), '/a': 'A', '/b': 'B' };
  const sent = [];
  let [isDown, gate] = [false, undefined];
  const site = await serve({
    '*': async (request, response) => {
      if (request.url === '/a') await gate?.promise;
      const html = pages[request.url];
      const etag = `"${encodeURIComponent(html)}"`;
      const status = isDown ? 500 : !html ? 404 : request.headers['if-none-match'] === etag ? 304 : 200;
      sent.push(`${status} ${request.url}`);
      reply(status, status < 400 ? { etag } : {}, status === 200 ? html : '')(request, response);
    },
  });
  const hold = () => {
    gate = {};
    gate.promise = new Promise((resolve) => Object.assign(gate, { open: resolve }));
  };
  const other = await serve({ '/': 'Another site' });
  await browser.open(site.url());
  const dashboard = screen(page);
  await pass(0);
  await dashboard.click('Crawl options');
  await dashboard.fill('[name=checks]', 'links');
  await dashboard.click('Save');

  // A crawl by hand watches nothing.
  const own = await send('start', { url: site.url(), scope: 'site', maxPages: 50 });
  await expect.poll(async () => (await crawls())[0].state).toBe('done');
  await pass(2 * MINUTE);
  expect([await alarm(), await watch()]).toEqual([undefined, undefined]);

  // The dialog starts from the user's answer about scripts.
  await send('changeSettings', { rendersInTabs: true });
  let popup = await openPopup(page, site.url());
  await popup.click('Watch this site');
  await popup.shows('The last 10 crawls are kept');
  await popup.shows('Each crawl opens background tabs');
  await popup.click('Run the site’s scripts');
  await popup.shows('No tab is opened');
  await popup.click('Start watching');
  await popup.shows('Being watched');
  await popup.close();
  await expect.poll(alarm).toBe(now - 2 * MINUTE + DAY);
  await pass(DAY - 3 * MINUTE);
  expect(await crawls()).toHaveLength(1);

  // The recrawl is conditional. It opens no tab, though crawls by hand may, and the old dead link is no news.
  await page.evaluate(() => {
    window.opened = 0;
    (globalThis.browser ?? chrome).tabs.onCreated.addListener(() => window.opened++);
  });
  sent.length = 0;
  await crawledAfter(MINUTE);
  expect(sent).toEqual(expect.arrayContaining(['304 /', '304 /a', '304 /b', '404 /old']));
  expect(sent).not.toContain('200 /a');
  expect([await badge(), await page.evaluate(() => window.opened)]).toEqual(['', 0]);
  await send('changeSettings', { rendersInTabs: false });

  // Three missed weeks cost one crawl. It makes way for a crawl by hand, and outlives its background.
  pages['/b'] = links('/new');
  hold();
  await pass(21 * DAY);
  await expect.poll(async () => (await crawls()).at(-1).progress).toBeTruthy();
  await send('start', { url: other.url(), scope: 'site', maxPages: 50 });
  await expect
    .poll(async () => (await crawls()).map(({ state }) => state))
    .toEqual(['done', 'done', 'running', 'done']);
  await browser.restartBackground(page);
  const hasRealClock = () => inBackground((self) => String(self.Date.now).includes('native')).catch(() => false);
  await expect.poll(hasRealClock).toBe(true);
  await expect.poll(() => send('takeSelection').catch(String)).toBe('');
  await pass(0);
  gate.open();
  await expect.poll(badge).toBe('+1');
  await pass(MINUTE);
  expect([(await crawls()).length, await alarm()]).toEqual([4, now - MINUTE + DAY]);
  popup = await openPopup(page, site.url());
  await popup.shows('1 new finding on');
  expect(await popup.text()).toMatch(/Broken links\s+\/new\s+See details/);
  await popup.click('Mark as read');
  // The badge goes back to the verdict on the other site.
  await expect.poll(badge).toBe('✓');
  await popup.close();

  // A site that is down for days raises one alert, after a second try.
  isDown = true;
  await inBackground(setPace, 30);
  await crawledAfter(DAY);
  expect(await badge()).toBe('✓');
  await crawledAfter(30 * MINUTE);
  expect(await badge()).toBe('+1');
  await dashboard.click('Watched sites');
  await dashboard.shows('Could not see the site since');
  await dashboard.click('Mark as read');
  await expect.poll(badge).toBe('✓');
  await crawledAfter(DAY);
  expect(await badge()).toBe('✓');

  // It is compared with what it was before, though that crawl has been deleted. Ignoring a finding ends its alert.
  await send('remove', (await watch()).history[2].id);
  isDown = false;
  await inBackground(setPace, 1);
  pages['/a'] = links('/newer');
  await crawledAfter(DAY);
  await dashboard.shows('1 new finding on');
  expect(await dashboard.text()).not.toContain('the site since');
  expect(await dashboard.text()).toMatch(
    /Finished\s+3 errors\s+1\s+0[\s\S]+Could not see[\s\S]+Finished\s+2 errors\s+1\s+0/,
  );
  const [{ crawl, finding }] = (await watch()).alerts;
  await send('ignore', crawl, [finding], 'known');
  await expect.poll(badge).toBe('✓');

  // Only the watch's own crawls are deleted. Earlier days are written into the history, to spare ten crawls.
  const { history } = await watch();
  const days = Array.from({ length: 7 }, (_, day) => ({ ...history[1], id: -day }));
  history.at(-1).changes.notRetested = 2;
  await putRow(page, 'linksift-watches', 'watches', { ...(await watch()), history: history.toSpliced(2, 0, ...days) });
  await dashboard.fill('[name=period]', 'weekly');
  await expect.poll(alarm).toBe(now + 7 * DAY);
  await crawledAfter(7 * DAY);
  await dashboard.shows('2 earlier findings not tested again');
  const byWatch = async () => (await crawls()).flatMap(({ id, watch }) => (watch ? id : []));
  expect(await byWatch()).toEqual([crawl, crawl + 1]);
  const databases = await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  expect(databases.filter((name) => name.includes('crawl-')).sort()).toEqual(
    (await crawls()).map(({ id }) => `linksift-crawl-${id}`).sort(),
  );

  // Without access nothing is requested, and the user is told.
  const setAccess = (self, has) =>
    void Object.assign(self.chrome.permissions, {
      contains: (_origins, answer) => answer?.(has) ?? Promise.resolve(has),
    });
  if (BROWSER === 'firefox')
    await page.evaluate(() => browser.permissions.remove({ origins: ['http://*/*', 'https://*/*'] }));
  else await inBackground(setAccess, false);
  sent.length = 0;
  await pass(7 * DAY);
  await dashboard.shows('access to sites was withdrawn');
  expect([await badge(), sent]).toEqual(['+1', []]);
  await page.bringToFront();
  // Firefox grants access only on a real click. Chromium lets no test withdraw it, hence the stand-in.
  if (BROWSER === 'firefox') await page.click('.outage button');
  else await inBackground(setAccess, true).then(() => pass(0));
  await expect.poll(async () => (await watch()).history.at(-1).id).toBe(crawl + 2);
  await expect.poll(badge).toBe('✓');

  await dashboard.click('Stop watching');
  await dashboard.shows('Its finished crawls stay');
  await dashboard.click('Stop watching');
  await dashboard.shows('No site is watched');
  await expect.poll(alarm).toBeUndefined();
  expect((await crawls()).map(({ id }) => id)).toEqual([own, 4, crawl, crawl + 1, crawl + 2]);
  expect(await rowsOf(page, 'linksift-watches', 'baselines')).toEqual([]);
});
