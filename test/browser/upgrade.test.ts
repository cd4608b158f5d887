// What a release stored in the browser opens whole. The databases come from test/formats/<version>/profile.json.
// With UPGRADE_FROM, the `dist` folder of some build, that build makes a real profile, which is then upgraded in place.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { jsonOf, RELEASES } from '../formats/releases.ts';
import { scratch } from '../support/cli.ts';
import { framed, TEXTS } from '../support/pages.ts';
import { links } from '../support/server.ts';
import { dumpDatabases, restoreDatabases, rowsOf } from './databases.ts';
import { BROWSER, EXTENSION } from './driver.ts';
import { screen } from './screens.ts';
import { cardOf, startWeb } from './web.ts';

const { UPGRADE_FROM, WRITE_PROFILE } = process.env;
const NOTES = `<p>${TEXTS.compost}</p><p>${TEXTS.bees}</p>`;
const ROUTES = {
  'http://canal.test/': framed('Welcome', `<p>${TEXTS.rent}</p>${links('/notes', '/gone', '/known', '/private/a')}`),
  'http://canal.test/notes': framed('Notes', NOTES),
  'http://slow.test/': `<title>Slow</title>${links('/held')}`,
};
const crawlsIn = ({ home }) => rowsOf(home, 'linksift', 'crawls');
const stateOf = (web, id) => expect.poll(async () => (await crawlsIn(web)).find((each) => each.id === id)?.state);
const go = ({ home }, route) => home.evaluate((route) => void location.assign(`#${route}`), route);
const fieldOf = ({ home }, name) =>
  expect.poll(() => home.evaluate((name) => document.querySelector(`[name=${name}]`)?.value, name));

async function start(options) {
  const web = await startWeb(options);
  Object.assign(web.routes, ROUTES);
  onTestFinished(() => web.close());
  return web;
}

/** Leaves something in each database, by the screens and commands that every release has. */
async function use(web) {
  const dashboard = screen(web.home);
  const save = (name) =>
    web.home.evaluate((name) => document.querySelector(`[name=${name}]`).form.requestSubmit(), name);
  await go(web, 'options/http://canal.test');
  await dashboard.fill('[name=concurrency]', '3');
  await save('concurrency');
  await dashboard.click('Add site');
  await dashboard.fill('[name=headers]', 'X-Pass: sesame');
  await dashboard.fill('[name=exclude]', '/private/*');
  await save('headers');
  await expect.poll(() => rowsOf(web.home, 'linksift-options', 'sites')).toMatchObject([{ exclude: ['/private/*'] }]);

  const request = { url: 'http://canal.test/', scope: 'site', maxPages: 50 };
  await stateOf(web, await web.send('start', request)).toBe('done');
  const { finding } = (await rowsOf(web.home, 'linksift-crawl-1', 'findings')).find(({ id }) => id.includes('/known'));
  await web.send('ignore', 1, [finding.id], 'Back in spring');
  await stateOf(web, await web.send('start', { ...request, baseline: 1 })).toBe('done');
  await web.send('protect', 'http://canal.test/');

  web.routes['http://slow.test/held'] = () => {};
  await web.send('start', { ...request, url: 'http://slow.test/' });
  await expect.poll(web.asked).toContain('http://slow.test/held');
  await web.send('pause', 3);

  await web.send('changeSettings', { alwaysScan: ['chat.test'], blocked: ['crook.test'] });
  await web.visit(
    'http://chat.test/',
    '<title>Chat</title><p>See hxxp://crook[.]test/prize and https://example.org/seeds',
  );
  await expect.poll(() => rowsOf(web.home, 'linksift-links', 'log')).toHaveLength(2);
}

async function upgradeInPlace(dist) {
  const [profile, extension] = [scratch(), scratch()];
  cpSync(join(dist, BROWSER === 'firefox' ? 'firefox' : 'chrome'), extension, { recursive: true });
  const old = await start({ profile, extension });
  await use(old);
  const before = await dumpDatabases(old.home);
  if (WRITE_PROFILE) writeFileSync(WRITE_PROFILE, JSON.stringify(before));
  await old.close();

  // Chromium knows an unpacked extension by its folder, and an update by its version.
  rmSync(extension, { recursive: true });
  cpSync(EXTENSION, extension, { recursive: true });
  const manifest = join(extension, 'manifest.json');
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), version: '999.0' }));
  // A store's update drops the cached service worker. Loading from a folder does not, and the old one would run.
  rmSync(join(profile, 'Default', 'Service Worker'), { recursive: true, force: true });
  const web = await start({ profile, extension, isFirstRun: false });
  expect(await web.home.evaluate(() => chrome.runtime.getManifest().version)).toBe('999.0');
  return { web, before };
}

async function restore(release) {
  const [web, before] = [await start(), jsonOf(release, 'profile.json')];
  // Or the log would have expired by now.
  for (const link of before['linksift-links'].tables.log.rows) link.lastSeen = Date.now();
  await restoreDatabases(web.home, before);
  // This stands in for the background's start, at which it takes up what is stored.
  await web.home.evaluate(() => chrome.alarms.create('resume', { when: Date.now() }));
  await web.send('changeSettings', {});
  return { web, before };
}

test.each(UPGRADE_FROM ? [UPGRADE_FROM] : RELEASES)('a profile that %s made opens whole', async (from) => {
  const { web, before } = await (UPGRADE_FROM ? upgradeInPlace(from) : restore(from));
  const dashboard = screen(web.home);
  await expect
    .poll(async () => (await crawlsIn(web)).map(({ state, sight }) => sight?.extent ?? state))
    .toEqual(['all', 'all', 'paused']);
  const after = await dumpDatabases(web.home);
  for (const name of ['linksift-options', 'linksift-links', 'linksift-protected', 'linksift-crawl-3'])
    expect(after[name].tables, name).toMatchObject(before[name].tables);
  for (const name of ['linksift-crawl-1', 'linksift-crawl-2']) {
    const essence = ({ tables: { findings, pages } }) => [
      findings.rows.map(({ finding: { id, reason } }) => [id, reason]),
      pages.keys,
    ];
    expect(essence(after[name]), name).toEqual(essence(before[name]));
  }
  expect(web.asked()).toEqual([]);

  await go(web, '2');
  await dashboard.shows('Changes');
  await dashboard.shows('/gone');
  await go(web, 'log');
  await dashboard.shows('example.org/seeds');
  await go(web, 'options');
  await fieldOf(web, 'concurrency').toBe('3');
  await fieldOf(web, 'headers').toBe('x-pass: sesame');
  await go(web, 'settings');
  await dashboard.shows('canal.test');
  await go(web, 'watched');
  await dashboard.shows('No site is watched');

  // All of it still does its work.
  web.routes['http://slow.test/held'] = '<title>Held</title>';
  await web.send('resume', 3);
  await stateOf(web, 3).toBe('done');
  await web.send(
    'watch',
    { url: 'http://canal.test/', scope: 'site', maxPages: 50, baseline: 2 },
    { period: 'daily', runsScripts: false },
  );
  await web.send('crawlWatched', 1);
  const watched = async () => (await rowsOf(web.home, 'linksift-watches', 'watches'))[0].history.at(-1);
  await expect.poll(watched).toMatchObject({ id: 4, rows: { error: 1 }, changes: { new: 0, fixed: 0 } });
  expect((await crawlsIn(web))[2].summary.pages).toBe(2);
  expect(web.requests.find(({ url }) => url === 'http://canal.test/notes').headers['x-pass']).toBe('sesame');
  expect(web.asked()).not.toContain('http://canal.test/private/a');
  // The background listens for visited pages only if a site was protected when it started.
  if (UPGRADE_FROM) await cardOf(web, await web.visit('http://thief.test/', NOTES)).shows('This page is a copy');
});
