// The three jobs that Linksift is for, each from start to end in the extension.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { cloaked, HONEST, isGooglebot, SPAM } from '../companion/hacked-site.ts';
import { linksift, scratch } from '../support/cli.ts';
import { framed, TEXTS } from '../support/pages.ts';
import { links, redirect, reply, serve } from '../support/server.ts';
import { DASHBOARD, launch } from './driver.ts';
import { exported, openPopup, screen, upload } from './screens.ts';

let browser;
let home;
const opened = [];
beforeAll(async () => {
  browser = await launch();
  home = await browser.openExtensionPage();
});
afterAll(() => browser?.close());
afterEach(async () => {
  await screen(home, { popup: true }).close();
  for (const page of opened.splice(0)) await page.close();
});

const keep = (page) => opened.push(page) && page;
const dashboard = async (route) => keep(await browser.openExtensionPage(`${DASHBOARD}#${route}`));

async function popupOn(url) {
  keep(await browser.open(url));
  return openPopup(home, url);
}

/** Presses one of the popup's buttons that crawl, and opens the report. */
async function crawlFrom(popup, site, label = 'Crawl this site') {
  const done = `Last crawl of 127.0.0.1:${site.port}`;
  await popup.click(label);
  // Whichever test crawls first is asked about scripts.
  await expect.poll(popup.text).toMatch(new RegExp(`Crawl without|${done}`));
  if (!(await popup.text()).includes(done)) await popup.click('Crawl without');
  await popup.shows(done);
  await popup.close();
  const page = await dashboard('');
  await screen(page).click(`127.0.0.1:${site.port}`);
  await screen(page).shows('Overview');
  return page;
}

/** The texts of the links that are outlined in any tab. */
const outlined = (url) =>
  home.evaluate(async (url) => {
    const api = globalThis.browser ?? chrome;
    const func = () => [...document.links].filter(({ style }) => style.outlineStyle).map((link) => link.textContent);
    const tabs = (await api.tabs.query({ status: 'complete' })).filter((tab) => tab.url === url);
    const frames = await Promise.all(
      tabs.map(({ id }) => api.scripting.executeScript({ target: { tabId: id }, func })),
    );
    return frames.flatMap(([{ result }]) => result);
  }, url);

/** Whether what Recheck and Ignore did stays in sight, however far the report is scrolled. */
const isPinned = () => getComputedStyle(document.querySelector('.outcomes')).position === 'sticky';

test('an owner finds a link on its page, mends it, ignores another, and sees what the next crawl changed', async () => {
  const notes = (...hrefs) => framed('Notes', `<p>${TEXTS.bees}</p>${links(...hrefs)}`);
  const site = await serve({
    '/': framed('Welcome', `<p>${TEXTS.rent}</p>${links('/notes', '/shop')}`),
    '/notes': notes('/', '/wattering', '/minutes'),
    '/watering': framed('Watering', `<p>${TEXTS.water}</p>`),
  });
  const page = await crawlFrom(await popupOn(site.url()), site);
  const report = screen(page);
  await report.shows('3 errors to fix');
  await report.click('Findings');

  await report.click(site.url('/wattering'));
  await report.click('Show on page');
  await expect.poll(() => outlined(site.url('/notes'))).toEqual(['/wattering']);
  await page.bringToFront();
  site.routes['/notes'] = notes('/', '/watering', '/minutes');
  await report.click('Recheck');
  await report.shows(': 1 fixed.');
  expect(await report.text()).toMatch(/Findings 3.*\/wattering[^/]*Fixed as of \w+ \d+, \d{4}/s);
  expect(await page.evaluate(isPinned)).toBe(true);
  await report.click('Close');
  await expect.poll(() => page.evaluate(isPinned)).toBe(false);
  await page.click('.finding[open] > summary');

  await page.click(`[aria-label="Select ${site.url('/shop')}"]`);
  await report.click('Ignore…');
  await report.fill('[name=reason]', 'Opens in spring');
  await report.click('Ignore');
  await report.shows('Findings 2');

  site.routes['/notes'] = notes('/', '/watering', '/minutes', '/plots');
  site.routes['/minutes'] = framed('Minutes', `<p>${TEXTS.slugs}</p>`);
  await report.click('Crawl again');
  await report.shows('1 new and 2 fixed');
  const { findings, ignored } = JSON.parse(await exported(page, 'JSON'));
  expect(findings.map(({ url }) => url)).toEqual([site.url('/plots')]);
  expect(ignored).toMatchObject([{ url: site.url('/shop'), reason: 'Opens in spring' }]);

  await report.click('Compare');
  await report.shows('Tested again, and gone.');
  expect(await report.text()).toMatch(/New\s+\S+\/plots.*Fixed.*\/minutes.*\/wattering/s);
});

test('an owner is shown links that are out of sight, is offered their login, and keeps the badge', async () => {
  const menu = `<nav>Plots<div style="max-height: 0; overflow: hidden">${links('/waiting-list')}</div></nav>`;
  const form = '<form method="post"><input name="plot"><input type="password" name="word"></form>';
  const head = '<link rel="stylesheet" href="/print.css"><link rel="stylesheet" href="/site.css">';
  const site = await serve({
    '/': reply(200, { 'set-cookie': 'plot=7' }, framed('Welcome', `<p>${TEXTS.rent}</p>${menu}${form}`, head)),
    '/site.css': reply(200, { 'content-type': 'text/css' }, '.shed { background: url(shed.png) }'),
  });
  const page = await crawlFrom(await popupOn(site.url()), site);
  const report = screen(page);
  await report.click('Findings');
  for (const [path, outcome] of [
    ['/waiting-list', 'out of sight, as in a closed menu'],
    ['/print.css', 'There is nothing to outline'],
    ['/shed.png', 'The address is selected in the text.'],
  ]) {
    await report.click(site.url(path));
    await report.click('Show on page');
    await report.shows(outcome);
    await page.bringToFront();
    await page.click('.finding[open] > summary');
  }

  site.requests.length = 0;
  await report.click('Crawl with my login');
  await report.shows('Sign in to the site first.');
  await report.click('Crawl');
  await report.shows('0 new and 0 fixed');
  expect(site.requests.find(({ path }) => path === '/').headers.cookie).toBe('plot=7');
  const popup = await openPopup(home, site.url());
  await popup.shows('Its crawls will send this browser’s cookies');
  await popup.click('Use my login');
  await expect.poll(popup.text).not.toContain('this browser’s cookies');
  await popup.shows('Open report');
  const heightOfPopup = () => chrome.extension.getViews({ type: 'popup' })[0].document.body.offsetHeight;
  expect(await home.evaluate(heightOfPopup)).toBeLessThanOrEqual(600);
  await popup.close();

  // A browser that restarts has no badge, and starts the background.
  await home.evaluate(() => (globalThis.browser ?? chrome).action.setBadgeText({ text: '' }));
  await browser.restartBackground(home);
  await expect.poll(() => home.evaluate(() => (globalThis.browser ?? chrome).action.getBadgeText({}))).toBe('3');
});

test('one picture at three sizes is one error, and ignoring it covers a size that comes later', async () => {
  const showing = (...widths) =>
    framed(
      'Welcome',
      `<p>${TEXTS.rent}</p><img alt="Plots" srcset="${widths.map((w) => `/plots.png?w=${w} ${w}w`).join(', ')}">`,
    );
  const site = await serve({ '/': showing(300, 600, 900) });
  const page = await crawlFrom(await popupOn(site.url()), site);
  const report = screen(page);
  await report.shows('1 error to fix');
  await report.click('Broken links');
  await report.shows('/plots.png?w=900');
  async function ignore() {
    await report.click('Ignore…');
    await report.fill('[name=reason]', 'New photo soon');
    await report.click('Ignore');
    await report.shows('Findings 0');
    await report.shows('Ignored 3 findings.');
  }
  await ignore();
  expect(await page.evaluate(isPinned)).toBe(true);
  await report.click('Undo');
  await report.shows('Findings 1');
  await ignore();

  site.routes['/'] = showing(300, 600, 900, 1200);
  await report.click('Crawl again');
  await report.shows('0 new and 0 fixed');
  expect(JSON.parse(await exported(page, 'JSON')).ignored).toHaveLength(4);
});

test('a responder checks a page, reads the evidence, and saves it as a file that works offline', async () => {
  const site = await serve({ '/': HONEST, '/bread': cloaked(isGooglebot, SPAM) });
  const popup = await popupOn(site.url('/bread'));
  await popup.click('Check this page');
  await popup.shows('Show evidence');
  await popup.close();
  const path = join(scratch(), 'evidence.html');
  writeFileSync(path, await exported(await dashboard(`check/${encodeURIComponent(site.url('/bread'))}`), 'HTML'));
  site.close();

  const file = screen(keep(await browser.open(pathToFileURL(path).href)));
  await file.click('Cloaking');
  for (const text of ['Ordinary visitors', 'Googlebot/2.1', 'crook.test/slots']) await file.shows(text);
});

test('an analyst maps a site with a quick crawl, and opens the command’s report', async () => {
  const items = Array.from({ length: 30 }, (_, n) => `/item/${100 + n}`);
  const site = await serve({
    '/': `<form action="/search"><input type="search" name="q"></form><p>Ask for Mabel.</p>${links(...items)}`,
    ...Object.fromEntries(items.map((path) => [path, `<title>${path}</title>`])),
  });
  const popup = await popupOn(site.url());
  await popup.fill('[name=find]', 'Mabel');
  const report = screen(await crawlFrom(popup, site, 'Quick crawl'));
  expect(new Set(site.paths().filter((path) => items.includes(path))).size).toBe(3);
  await report.shows('The text that you looked for is in 1 URL');
  await report.click('Inventory');
  await report.shows('URL templates');
  expect(await report.text()).toMatch(/\/item\/\{\w+\}\s+\/item\/\d+\s+30.*GET \/search Search/s);

  const command = await linksift(['crawl', site.url(), '--checks', 'links', '--render', 'off', '--json', 'a.json']);
  await report.click('Crawls');
  await report.click('Open a report');
  await report.shows('Choose a file');
  await upload(opened.at(-1), 'notes.json', '{}');
  await report.shows('notes.json');
  await upload(opened.at(-1), 'a.json', JSON.stringify(command.json('a.json')));
  await report.shows('31 pages read');
});

/** Every row of every database but the options' own, as text. */
const everythingStored = () =>
  home.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const rows = [await (globalThis.browser ?? chrome).storage.session.get()];
    for (const { name } of await indexedDB.databases()) {
      if (name === 'linksift-options') continue;
      const database = await done(indexedDB.open(name));
      for (const table of database.objectStoreNames)
        rows.push(await done(database.transaction(table).objectStore(table).getAll()));
      database.close();
    }
    return JSON.stringify(rows);
  });

test('saved headers and the user’s login reach the site alone, and are in no store or export', async () => {
  // Cookies know no ports, so the other origin on this host is the hard case.
  const other = await serve({ '*': reply(200, { 'content-type': 'text/plain' }) });
  const app = `<script src="${other.url('/widget.js')}"></script><div id="app"></div><script src="/app.js"></script>`;
  const site = await serve({
    '/': reply(200, { 'set-cookie': 'session=SECRET-cookie' }, 'Signed in'),
    '/app': `<title>App</title>${app}`,
    '/app.js': reply(
      200,
      { 'content-type': 'text/javascript' },
      `fetch('/data'); app.innerHTML = '<p>${TEXTS.water}</p>'`,
    ),
    '/data': 'Data',
    '/away': redirect(other.url('/landing')),
  });
  const options = screen(await dashboard(`options/${site.origin}`));
  await options.click('Add site');
  const form = `[aria-label="${site.origin}"]`;
  await options.fill(`${form} [name=headers]`, 'X-Token: SECRET-header');
  for (const control of ['.switch', '[type=submit]']) await opened.at(-1).click(`${form} ${control}`);
  await options.shows('Saved.');

  const popup = await popupOn(site.url());
  site.routes['/'] = framed('Welcome', `<p>${TEXTS.rent}</p>${links('/app', '/away', other.url('/plain'))}`);
  await popup.click('Run the site’s scripts');
  await popup.shows('Pages open in background tabs');
  const page = await crawlFrom(popup, site);

  const secretsOf = ({ headers }) =>
    JSON.stringify(headers)
      .match(/SECRET-\w+/g)
      ?.sort() ?? [];
  // Only a rendered tab asks for /data.
  for (const path of ['/app', '/data']) {
    const seen = site.requests.filter((request) => request.path === path).map(secretsOf);
    expect(seen, path).toContainEqual(['SECRET-cookie', 'SECRET-header']);
  }
  expect(other.paths()).toEqual(expect.arrayContaining(['/widget.js', '/landing', '/plain']));
  expect(other.requests.filter((request) => secretsOf(request).length > 0)).toEqual([]);
  for (const text of [await everythingStored(), await exported(page, 'JSON'), await exported(page, 'HTML')]) {
    expect(text).toContain(site.url('/app'));
    expect(text).not.toContain('SECRET');
  }
});

test('the options page shows what was saved, and each kind’s own severity', async () => {
  const options = screen(await dashboard('options'));
  await options.fill('[name=views]', 'all');
  await options.click('Save');
  await options.shows('Saved.');
  const page = await dashboard('options');
  await screen(page).shows('For every site');
  const values = () => ['views', 'unverified'].map((name) => document.querySelector(`[name=${name}]`).value);
  expect(await page.evaluate(values)).toEqual(['all', 'notice']);
});

test('the options page refuses what is no site, and asks before it removes one', async () => {
  const page = await dashboard('options');
  const options = screen(page);
  await options.fill('[name=site]', 'my shop');
  await options.click('Add site');
  await options.shows('This is not a site’s address.');
  await options.fill('[name=site]', 'shop.example/cart');
  await options.click('Add site');
  await options.shows('The options for https://shop.example are below.');
  const form = '[aria-label="https://shop.example"]';
  for (const [answer, left] of [
    ['Cancel', 1],
    ['Remove', 0],
  ]) {
    await (await page.waitForSelector(`${form} .actions > [type=button]`)).click();
    await options.shows('This cannot be undone.');
    await options.click(answer);
    await expect.poll(options.text).not.toContain('This cannot be undone.');
    await expect.poll(async () => (await page.$$(form)).length).toBe(left);
  }
});
