// What a user is told, and offered, when a crawl could not see the whole site.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { linksift } from '../support/cli.ts';
import { framed, TEXTS } from '../support/pages.ts';
import { prose, word } from '../support/prose.ts';
import { file, handle, links, redirect, reply, serve } from '../support/server.ts';
import { DASHBOARD, launch } from './driver.ts';
import { firstCrawl, openPopup, screen } from './screens.ts';

const GREEN = /No problems|No errors or warnings/;

let browser;
let home;

function asNewUser() {
  beforeAll(async () => {
    browser = await launch();
    home = await browser.openExtensionPage();
  });
  afterAll(() => browser?.close());
}

const send = (command, ...args) =>
  home.evaluate((message) => (globalThis.browser ?? chrome).runtime.sendMessage(message), { command, args });
const hasBadge = (text) =>
  expect.poll(() => home.evaluate(() => (globalThis.browser ?? chrome).action.getBadgeText({}))).toBe(text);

async function popupOn(url) {
  await screen(home, { popup: true }).close();
  await browser.open(url);
  return openPopup(home, url);
}

async function reportOf(id) {
  await screen(home, { popup: true }).close();
  const page = await browser.openExtensionPage(`${DASHBOARD}#${id}`);
  return { page, ...screen(page) };
}

const crawl = async (url, maxPages = 100) => reportOf(await send('start', { url, scope: 'site', maxPages }));

/** Every address answers with one empty shell. Only its script knows the pages, and their one dead link. */
function serveApp() {
  const routes = {
    '/': `<h1>Canal Allotments</h1><p>${TEXTS.rent}</p>${links('/bees')}`,
    '/bees': `<h1>Bees</h1><p>${TEXTS.bees}</p>${links('/', '/hives.pdf')}`,
  };
  const draw = `app.innerHTML = ${JSON.stringify(routes)}[location.pathname] ?? '<h1>Page not found</h1>'`;
  return serve({
    '/app.js': file('text/javascript', draw),
    '/hives.pdf': reply(404),
    '/robots.txt': reply(404),
    '/sitemap.xml': reply(404),
    '*': '<meta charset="utf-8"><title>Canal Allotments</title><div id="app"></div><script src="/app.js"></script>',
  });
}

function bookOf(size) {
  const paths = Array.from({ length: size }, (_, n) => `/${word(n)}`);
  const chapters = paths.map((path) => [path, framed(path, `<p>${prose(path, 120)}</p>`)]);
  return { '/': framed('Welcome', `<p>${TEXTS.rent}</p>${links(...paths)}`), ...Object.fromEntries(chapters) };
}

describe('a new user who accepts scripts', () => {
  asNewUser();

  test('is asked once, and gets a single-page app’s dead link at the first crawl', async () => {
    const site = await serveApp();
    const popup = await popupOn(site.url());
    await firstCrawl(popup, 'Run scripts (recommended)');
    await popup.shows('1 error', 90_000);
    expect(await popup.text()).not.toMatch(/Could not see|Saw part/);
    await hasBadge('1');
    await (await reportOf(1)).shows('/hives.pdf');
  });
});

describe('a new user who declines scripts', () => {
  asNewUser();

  test('is told that a single-page app was not seen, and one button mends that', async () => {
    const site = await serveApp();
    let popup = await popupOn(site.url());
    await firstCrawl(popup, 'Crawl without scripts');
    await popup.shows('Could not see the site');
    expect(await popup.text()).not.toMatch(GREEN);
    await hasBadge('!');
    await screen(home).shows('Could not see the site');

    const report = await reportOf(1);
    await report.shows('Run scripts and crawl again');
    expect(await report.text()).not.toMatch(GREEN);

    popup = await openPopup(home, site.url());
    await popup.click('Run scripts and crawl again');
    await popup.shows('1 error', 90_000);
    // A crawl that saw nothing is no baseline.
    const second = await reportOf(2);
    await second.shows('1 error to fix');
    expect(await second.text()).not.toContain('Changes');
    await second.click('Compare');
    await second.shows('Nothing to compare with');
  });

  test('is given the flag that helps by the command’s one-file report', async () => {
    const { cwd } = await linksift(['crawl', (await serveApp()).url(), '--render', 'off', '--html', 'report.html']);
    const report = screen(await browser.open(pathToFileURL(join(cwd, 'report.html')).href));
    await report.shows('--render auto');
    expect(await report.text()).toContain('Could not see the site');
  });

  test('cannot protect such an app until its scripts are run', async () => {
    await send('changeSettings', { rendersInTabs: false });
    const popup = await popupOn((await serveApp()).url());
    await popup.click('Protect this site');
    await popup.shows('Not protected');
    expect(await popup.text()).not.toContain('Update protection');
    await popup.click('Run scripts and protect');
    await popup.shows('You will be warned', 90_000);
    await send('changeSettings', { rendersInTabs: false });
  });

  test('is not asked again, and from a missing page crawls the site, which is green only once it is whole', async () => {
    const site = await serve({ ...bookOf(6), '/typo': reply(404, { 'content-type': 'text/html' }, 'Not found') });
    const popup = await popupOn(site.url('/typo'));
    await popup.fill('[name=maxPages]', '3');
    await popup.click('Crawl this site');
    await popup.shows('The crawl reached its page limit.');
    expect(await popup.text()).not.toMatch(GREEN);
    await hasBadge('?');
    await popup.fill('.step [name=maxPages]', '50');
    await popup.click('Read more pages');
    await popup.shows('No problems');
    await popup.shows('7 pages');
    await hasBadge('✓');
  });

  test('crawls with their login, which lapses midway, and resumes after signing in again', async () => {
    const book = bookOf(30);
    const form = '<form method="post"><input name="plot"><input type="password" name="word"></form>';
    const session = { id: 1, left: 12 };
    const site = await serve({
      '/robots.txt': reply(404),
      '/login': framed('Sign in', form),
      '/enter': (request, response) =>
        handle(
          reply(200, { 'set-cookie': `id=${session.id}`, 'content-type': 'text/html' }, 'Hello'),
          request,
          response,
        ),
      '*': (request, response) => {
        const isIn = request.headers.cookie?.includes(`id=${session.id}`) && session.left-- > 0;
        handle(isIn ? (book[request.url] ?? reply(404)) : redirect('/login', 302), request, response);
      },
    });
    await browser.open(site.url('/enter'));
    const report = await crawl(site.url());
    await report.shows('Could not see the site');
    await report.click('Crawl with my login');
    await report.shows('Saw part of the site', 60_000);
    await report.shows('Sign in to the site again first.');
    expect(await report.text()).not.toMatch(/Soft 404s|Broken links|No problems/);
    await hasBadge('?');

    Object.assign(session, { id: 2, left: Number.POSITIVE_INFINITY });
    await browser.open(site.url('/enter'));
    await report.page.bringToFront();
    await report.click('Resume');
    await report.shows('No problems found', 60_000);
    await report.shows('31 pages read');
  });

  test('sees nothing called fixed while the page that holds a dead link answers 500', async () => {
    const notes = (...hrefs) => framed('Notes', `<p>${TEXTS.bees}</p>${links(...hrefs)}`);
    const site = await serve({
      '/': framed('Welcome', `<p>${TEXTS.rent}</p>${links('/notes')}`),
      '/notes': notes('/gone'),
    });
    const report = await crawl(site.url());
    await report.shows('1 error to fix');
    const first = await report.page.evaluate(() => location.hash);

    site.routes['/notes'] = reply(500);
    await report.click('Crawl again');
    await report.shows('and 0 fixed', 60_000);
    await report.shows('Saw part of the site');
    await report.click('Changes');
    await expect.poll(report.text).toMatch(/Not tested again.*\/gone/s);
    expect(await report.text()).not.toContain('Tested again, and gone');

    await report.page.evaluate(() => history.go(-2));
    await expect.poll(() => report.page.evaluate(() => location.hash)).toBe(first);
    await report.click('Findings');
    await report.click(site.url('/gone'));
    await report.click('Recheck');
    await report.shows('1 could not be tested. The site did not show some of its pages. It gave errors', 60_000);
    expect(await report.text()).toMatch(/\/gone[^/]*Could not be tested/);
    const reopened = await reportOf(first.slice(1));
    await reopened.shows('1 error to fix');
    await reopened.shows('1 could not be tested.');

    // A recheck can be stopped, and one that the browser cuts short is made up.
    site.routes['/notes'] = () => {};
    await reopened.click('Findings');
    await reopened.click(site.url('/gone'));
    await reopened.click('Recheck');
    await reopened.click('Stop');
    await reopened.shows('1 could not be tested.');
    site.requests.length = 0;
    await reopened.click('Recheck');
    await expect.poll(site.paths).toContain('/notes');
    site.routes['/notes'] = notes('/');
    await browser.restartBackground(home);
    await reopened.shows(': 1 fixed.');
  });

  test('finds a crawl that an earlier version stored judged again', async () => {
    const id = await send('start', { url: (await serveApp()).url(), scope: 'site', maxPages: 10 });
    const report = await reportOf(id);
    await report.shows('Could not see the site');
    await home.evaluate(async (id) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      async function change(name, table, key, changed) {
        const database = await done(indexedDB.open(name));
        const rows = database.transaction(table, 'readwrite').objectStore(table);
        await done(rows.put(changed(await done(rows.get(key)))));
        database.close();
      }
      const finished = (row) => ({ ...row, summary: { ...row.summary, ending: { kind: 'finished' }, pages: 1 } });
      await change('linksift', 'crawls', id, ({ sight, ...entry }) => finished(entry));
      await change(`linksift-crawl-${id}`, 'visits', 1, ({ page: { bare, ...page }, ...visit }) => ({
        ...visit,
        page,
      }));
      const coverage = { complete: true, skipped: [] };
      await change(`linksift-crawl-${id}`, 'overview', 'crawl', (row) => ({ ...finished(row), coverage }));
    }, id);
    // This takes up work, as the background does when it starts after an update.
    await send('start', { url: (await serve(bookOf(1))).url(), scope: 'site', maxPages: 10 });
    await (await reportOf(id)).shows('Could not see the site');
  });
});
