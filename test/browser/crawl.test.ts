import { afterEach, expect, test } from 'vitest';
import { linksift } from '../support/cli.ts';
import { framed, TEXTS } from '../support/pages.ts';
import {
  deadUrl,
  file,
  handle,
  links,
  redirect,
  reply,
  serve,
  serveHttp2,
  serveSelfSigned,
} from '../support/server.ts';
import { DASHBOARD, launch } from './driver.ts';
import { exported, firstCrawl, openPopup, screen } from './screens.ts';

const CHAPTERS = 40;
const STALL_AT = '/book/20';

let browser;
afterEach(() => browser?.close());

/** A site with every kind of finding. While `stall.on`, its twentieth chapter does not answer. */
async function serveBook() {
  const other = await serve({ '/fine': '<h1 id="here">Elsewhere</h1>' });
  const outside = [other.url('/fine#here'), other.url('/gone'), await deadUrl(), (await serveSelfSigned()).url()];
  const stall = { on: true, asked: 0, dropped: 0 };
  const site = await serve({
    '/': `<title>Book</title><link rel="stylesheet" href="/book.css">${links('/book/1', '/private', '/logout', 'http://', 'http://a b.test/')}`,
    '/robots.txt': file('text/plain', 'User-agent: *\nDisallow: /private\n'),
    '/sitemap.xml': (request, response) => response.end(`http://${request.headers.host}/listed\n`),
    '/listed': reply(
      200,
      { 'content-type': 'text/html; charset=windows-1251' },
      Buffer.from('<a href="/\xed\xe5\xf2">\xed\xe5\xf2</a>', 'latin1'),
    ),
    '/book.css': file('text/css', 'body { background: url(paper.png) }'),
    '/old': redirect('/older'),
    '/older': redirect('/book/1'),
    '/ring': redirect('/ring'),
    '/staff': reply(401, { 'www-authenticate': 'Basic realm="staff"' }),
    '/gate': (request, response) =>
      handle(
        request.headers.cookie?.includes('pass=1') ? 'Welcome' : redirect('/gate', 302, { 'set-cookie': 'pass=1' }),
        request,
        response,
      ),
  });
  for (let n = 1; n <= CHAPTERS; n++) {
    const next = n < CHAPTERS ? [`${n + 1}#start`] : ['1#end', '/old', '/ring', '/staff', '/gate', ...outside];
    site.routes[`/book/${n}`] =
      `<title>Chapter ${n}</title><h1 id="start">Chapter ${n}</h1>\n${links(...next, '/missing')}`;
  }
  const chapter = site.routes[STALL_AT];
  site.routes[STALL_AT] = (request, response) => {
    if (!stall.on) return handle(chapter, request, response);
    stall.asked++;
    response.on('close', () => stall.dropped++);
  };
  // So that a batch is saved before the stall.
  const earlier = site.routes['/book/10'];
  site.routes['/book/10'] = (request, response) => setTimeout(() => handle(earlier, request, response), 1100);
  return { site, stall };
}

async function startCrawl(url, options) {
  browser = await launch(options);
  const page = await browser.openExtensionPage();
  await browser.open(url);
  const popup = await openPopup(page, url);
  await popup.shows('Crawl this site');
  return { page, popup };
}

const badge = (page) => page.evaluate(() => (globalThis.browser ?? chrome).action.getBadgeText({}));

async function exportedReport() {
  const page = await browser.openExtensionPage(`${DASHBOARD}#1`);
  // On a busy machine Firefox's short idle timeout can end the background once more, until the next alarm.
  await screen(page).shows('Export', 90_000);
  return JSON.parse(await exported(page, 'JSON'));
}

test('a crawl survives the death of the background, and finds what the companion finds', async () => {
  const { site, stall } = await serveBook();
  const { page, popup } = await startCrawl(site.url(), {
    firefoxPrefs: { 'extensions.background.idle.timeout': 5000 },
  });
  await firstCrawl(popup);
  await expect.poll(() => stall.asked).toBe(1);
  await popup.close();
  await browser.killBackground(page);
  await expect.poll(() => stall.dropped).toBe(1);
  stall.on = false;

  // Nothing is clicked: the alarm must bring it back.
  await expect.poll(() => site.paths(), { timeout: 70_000 }).toContain(`/book/${CHAPTERS}`);
  const untilResumed = site.paths().slice(0, site.paths().indexOf(`/book/${CHAPTERS}`));
  const timesAsked = (path) => untilResumed.filter((asked) => asked === path).length;
  expect(timesAsked('/robots.txt')).toBe(2);
  // The crawl does not start over. It repeats what was not yet stored, and a few pages that rule out an outage.
  const beforeStall = untilResumed.slice(0, untilResumed.indexOf(STALL_AT)).filter((path) => path.startsWith('/book/'));
  expect(beforeStall.map(timesAsked)).toContain(1);
  const report = await exportedReport();

  const companion = (await linksift(['crawl', site.url(), '--render', 'off', '--json', 'report.json'])).json(
    'report.json',
  );
  expect(new Set(report.findings.map(({ kind }) => kind))).toEqual(
    new Set(['broken-link', 'unverified', 'broken-fragment', 'redirect-chain', 'redirect-loop']),
  );
  const untimed = ({ pages }) => pages.map(({ ms, ...page }) => page);
  expect(untimed(report)).toEqual(untimed(companion));
  expect(report.findings).toEqual(companion.findings);
  // Neither rendered, and each says so in its own words.
  const skips = ({ coverage }) =>
    coverage.skipped.filter(({ reason }) => !['no-browser', 'render-off'].includes(reason));
  expect(skips(report)).toEqual(skips(companion));
  expect(await badge(page)).toBe(`${companion.summary.rows.error}${companion.coverage.complete ? '' : '+'}`);
}, 240_000);

test('an https site that speaks only HTTP/2 is crawled, with its secure cookies', async () => {
  const site = await serveHttp2({
    '/': reply(200, { 'set-cookie': 'pass=1; Secure' }, links('/a')),
    '/a': (request, response) => handle(request.headers.cookie ? links('/gone') : reply(403), request, response),
  });
  const { popup } = await startCrawl(site.url());
  await firstCrawl(popup);
  await popup.shows('Open report');
  expect((await exportedReport()).findings).toMatchObject([{ kind: 'broken-link', url: site.url('/gone') }]);
});

test('a crawl shows its progress, pauses, resumes, stops, and is listed and deleted', async () => {
  const { site, stall } = await serveBook();
  site.routes['/book/1'] += links((await serve({})).url('/gone'));
  const { page, popup } = await startCrawl(site.url());
  await firstCrawl(popup);
  await expect.poll(() => badge(page)).toBe('21');
  await popup.shows('21');
  await expect.poll(popup.text).toMatch(/Confirmed broken so far: 1\s+404 \S+\/gone/);

  await popup.click('Pause');
  await expect.poll(() => stall.dropped).toBe(1);
  await popup.click('Resume');
  await expect.poll(() => stall.asked).toBe(2);
  await popup.click('Stop');
  await popup.shows('Open report');
  await popup.close();

  const report = await exportedReport();
  expect(report.summary).toMatchObject({ ending: { kind: 'interrupted' }, pages: 21 });
  expect(report.coverage.skipped).toContainEqual(
    expect.objectContaining({ reason: 'unfinished', samples: [site.url(STALL_AT)] }),
  );

  const opened = screen(await browser.openExtensionPage(`${DASHBOARD}#1`));
  await opened.click('Findings');
  await opened.shows(site.url('/missing'));
  await opened.click('Pages');
  await opened.shows('Chapter 19');

  const list = await browser.openExtensionPage();
  await screen(list).shows(`127.0.0.1:${site.port}`);
  await screen(list).click('Delete');
  await screen(list).click('Delete crawl');
  const databases = () => list.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  await expect.poll(databases).not.toContain('linksift-crawl-1');
  await expect.poll(() => screen(list).text()).not.toContain(`127.0.0.1:${site.port}`);
});

test('the folder scope and the page limit hold, and the user’s cookies stay at home', async () => {
  const site = await serve({
    '/docs/': reply(200, { 'set-cookie': 'user=me; Path=/' }, links('a', '/blog/')),
    '/docs/a': links('b'),
    '/docs/b': links('c'),
    '/blog/': links('post'),
  });
  const url = `http://site.test:${site.port}/docs/`;
  const { popup } = await startCrawl(url);
  site.routes['/docs/'] = links('a', '/blog/');
  await popup.fill('select[name=scope]', 'folder');
  await popup.fill('.crawl-options input', '2');
  await firstCrawl(popup);
  await popup.shows('page limit');
  const crawled = site.requests.filter(({ headers }) => headers['user-agent'].includes('Linksift/'));
  const asked = crawled.map(({ path }) => path);
  expect(asked).toEqual(expect.arrayContaining(['/blog/', '/docs/', '/docs/a']));
  expect(asked.filter((path) => path === '/docs/b' || path === '/blog/post')).toEqual([]);
  expect(crawled.filter(({ headers }) => headers.cookie)).toEqual([]);
});

test('with consent, pages are rendered in tabs that are closed again, and the detectors see what scripts do', async () => {
  const other = await serve({ '/': 'Elsewhere' });
  const site = await serve({
    '/': framed('Welcome', `<p>${TEXTS.rent}</p>${links('/app', '/bees', '/lost', '/slugs')}`),
    '/slugs': framed(
      'Slugs',
      `<p>${TEXTS.slugs}</p><div id="paid" style="position: absolute; left: -9999px"><a href="${other.url()}">best online casino bonus</a></div>`,
    ),
    '/app': `<title>App</title><div id="app"></div><script>app.innerHTML = '<p>${TEXTS.water}</p>${links('/added')}'</script>`,
    '/bees': (request, response) => {
      const spam = request.headers['user-agent'].includes('Googlebot') ? '<p>Online casino and poker</p>' : '';
      handle(framed('Bees', `<p>${TEXTS.bees}</p>${spam}`), request, response);
    },
    '/added': reply(404),
    '*': framed('Sorry', '<p>This page does not exist.</p>'),
  });
  const { page, popup } = await startCrawl(site.url());
  const tabs = () => page.evaluate(async () => (await (globalThis.browser ?? chrome).tabs.query({})).length);
  const before = await tabs();
  await popup.click('Run the site’s scripts');
  await popup.shows('Pages open in background tabs');
  await popup.click('Crawl this site');
  await expect.poll(() => site.paths(), { timeout: 90_000 }).toContain('/added');

  const { findings } = await exportedReport();
  expect(findings.map(({ kind, url }) => `${kind} ${new URL(url).pathname}`).sort()).toEqual([
    'broken-link /added',
    'cloaking /bees',
    'hidden-text /slugs',
    'js-only-content /app',
    'soft-404 /lost',
  ]);
  expect(await tabs()).toBe(before + 1);

  // A finding about a page opens that page, and not the one that links to it.
  const report = screen(await browser.openExtensionPage(`${DASHBOARD}#1`));
  await report.click('Hidden text');
  await report.shows('Show the link');
  await report.click('Show on page');
  await report.shows('Outlined 1 hidden passage');
  const outlineIn = async (url) => {
    const api = globalThis.browser ?? chrome;
    const { id: tabId } = (await api.tabs.query({})).find((tab) => tab.url === url);
    const func = () => document.querySelector('#paid').style.outlineStyle;
    return (await api.scripting.executeScript({ target: { tabId }, func }))[0].result;
  };
  expect(await page.evaluate(outlineIn, site.url('/slugs'))).toBe('dashed');
});
