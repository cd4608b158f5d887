// A reader's way through one report: its addresses, counts and exports, and one finding sent on.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { cloaked, FETCH_ONLY, HONEST, isGooglebot, page as pageOf } from '../companion/hacked-site.ts';
import { linksift } from '../support/cli.ts';
import { links, redirect, serve } from '../support/server.ts';
import { launch } from './driver.ts';
import { exported, screen } from './screens.ts';

const LONG = '/notes/minutes-of-the-annual-general-meeting-of-the-bakers-guild';
const DEAD = [`${LONG}-9`, ...Array.from({ length: 29 }, (_, n) => `/dead-${n + 10}`)];

const bakery = () =>
  serve({
    '/': pageOf(
      'Welcome',
      HONEST + links('/shop/bread', '/shop/old', '/shop/cake', `${LONG}-1`, `${LONG}-2`, '/footer'),
    ),
    '/shop/bread': cloaked(isGooglebot),
    '/shop/old': redirect('/shop/cake'),
    '/shop/cake': pageOf('Cake', links('/footer')),
    [`${LONG}-1`]: pageOf('First', links('/footer', '/shop/old', ...DEAD)),
    [`${LONG}-2`]: pageOf('Second', links('/footer')),
  });

/** What a reader does with the browser's own buttons, and what they then see. */
function reader(page) {
  const panel = '[role=tabpanel]:not([hidden])';
  const state = (panel) => ({
    tab: document.querySelector('[role=tab][aria-selected=true]')?.innerText.split(' ')[0],
    search: document.querySelector(`${panel} input[type=search]`)?.value,
    filter: document.querySelector(`${panel} select`)?.value,
    open: [...document.querySelectorAll(`${panel} .finding[open] > summary`)].map(({ innerText }) => innerText).join(),
    detail: document.querySelector('dialog[open] h2')?.innerText ?? '',
    scrolled: Math.round(scrollY),
    isReloaded: !window.wasHere,
  });
  const sees = (expected) => expect.poll(() => page.evaluate(state, panel).catch(() => ({}))).toMatchObject(expected);
  return {
    ...screen(page),
    sees,
    search: (text) => screen(page).fill(`${panel} input[type=search]`, text),
    filter: (name) => screen(page).fill(`${panel} select`, name),
    go: (steps) => page.evaluate((steps) => history.go(steps), steps),
    async reload() {
      await page.evaluate(() => {
        window.wasHere = setTimeout(() => location.reload());
      });
      await sees({ isReloaded: true });
    },
    async copied(label) {
      await page.evaluate(() => {
        window.copied = undefined;
        navigator.clipboard.writeText = async (text) => {
          window.copied = text;
        };
      });
      await screen(page).click(label);
      return page.evaluate(() => window.copied);
    },
  };
}

async function keepsThePlace(page) {
  const report = reader(page);
  await report.click('Findings');
  await report.search('dead-12');
  await report.shows('1 of 32');
  await report.click('Overview');
  await report.click('Broken links');
  const fixFirst = { tab: 'Findings', search: '', filter: 'broken-link', open: expect.stringContaining('/footer') };
  await report.sees(fixFirst);

  await report.click('Show more');
  await page.evaluate(() => scrollTo(0, 1500));
  await expect.poll(() => page.evaluate(() => history.state.scroll)).toBe(1500);
  await report.reload();
  await report.sees({ ...fixFirst, scrolled: 1500 });

  await report.click('Pages');
  await report.search('cake');
  await report.click('/shop/cake');
  await report.reload();
  await report.sees({ tab: 'Pages', search: 'cake', detail: 'Cake' });
  await report.go(-1);
  await report.sees({ tab: 'Pages', search: 'cake', detail: '' });
  await report.go(-2);
  await report.sees({ ...fixFirst, scrolled: 1500 });
  await report.go(-2);
  await report.sees({ tab: 'Findings', search: 'dead-12', filter: '' });
  await report.go(5);
  await report.sees({ tab: 'Pages', detail: 'Cake' });
  await report.click('Close');
}

async function countsAgree(page) {
  const report = reader(page);
  await report.click('Overview');
  await report.shows('32 errors to fix');
  await report.shows('5 pages read');
  await report.shows('Broken links 31 findings');
  await report.click('Pages');
  await report.search('');
  await report.filter('own');
  expect(await page.evaluate(() => document.querySelectorAll('.pages .page-link').length)).toBe(5);
  await report.click('/shop/cake');
  await report.shows('What redirects here (1)');
  expect(await report.text()).toMatch(/What links here \(1\)\s+200\s+\/\s+What redirects/);
  expect(await report.text()).not.toMatch(/past-cache|googlebot/);
  await report.click('Close');
  await report.click('Map');
  await report.shows('Pages in this folder');
  const errors = (await report.text()).match(/\d+(?= error)/g).map(Number);
  expect(errors.sort((a, b) => b - a)).toEqual([32, 30, 1, 1]);
  await report.click('shop/');
  await report.reload();
  await report.shows('2 pages · 1 error');
}

async function sendsOneFindingOn(page, browser) {
  const report = reader(page);
  await report.click('Findings');
  await report.search('viagra');
  await report.shows('cheap viagra');
  await report.click('The page shows Googlebot');
  await report.shows('Link, line');
  const ticket = await report.copied('Copy for a ticket');
  for (const text of ['/shop/bread', 'cheap viagra', 'hxxps[://]crook[.]test/slots', 'Googlebot/2.1', ' UTC', 'hacked'])
    expect(ticket).toContain(text);
  expect(ticket).not.toMatch(/https:\/\/crook|Copy link/);

  await page.evaluate(() => {
    window.print = () => {
      const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
      const forPrint = rules.filter(({ media }) => media?.mediaText === 'print');
      for (const { media } of forPrint) media.mediaText = 'all';
      window.printed = document.body.innerText;
      for (const { media } of forPrint) media.mediaText = 'print';
      dispatchEvent(new Event('afterprint'));
    };
  });
  await report.click('Print');
  await expect.poll(() => page.evaluate(() => window.printed)).toMatch(/^Cloaking.*cheap viagra.*Googlebot\/2\.1/s);
  expect(await page.evaluate(() => window.printed)).not.toMatch(/Overview|Copy link|Export/);

  const other = await browser.open(await report.copied('Copy link'));
  await reader(other).sees({ tab: 'Findings', search: '', open: expect.stringContaining('/shop/bread') });
  await other.close();
  await page.bringToFront();
  await report.shows('This link opens only on this computer.');
}

async function exportsWhatIsShown(page, browser, cwd) {
  const report = reader(page);
  const csv = await exported(page, 'CSV');
  expect([csv.includes('/shop/bread'), csv.includes('/footer')]).toEqual([true, false]);
  expect(await exported(page, 'Markdown')).toContain('1 of 32 findings, chosen by “viagra”');
  writeFileSync(join(cwd, 'part.html'), await exported(page, 'HTML'));
  writeFileSync(join(cwd, 'part.json'), await exported(page, 'JSON'));
  const diff = await linksift(['diff', 'part.json', 'part.json'], { cwd });
  expect(diff).toMatchObject({ status: 2, stderr: expect.stringContaining('only part of a report') });
  await report.click('Export');
  await report.shows('1 of 32 findings · “viagra”');
  await report.click('The whole report');
  await report.shows('Sitemap');
  await report.click('Export');

  const part = await browser.open(pathToFileURL(join(cwd, 'part.html')).href);
  await screen(part).shows('This is part of a report: 1 of 32 findings');
  await part.close();
  await page.bringToFront();
}

async function fitsAPhone(page, browser) {
  const report = reader(page);
  await browser.resize(page, { width: 380, height: 500 });
  await report.click('Pages');
  await report.search('minutes 200');
  const isWhole = () =>
    [...document.querySelectorAll('.pages .page-link')].map((link) => {
      const [own, box] = [link, link.parentElement].map((each) => each.getBoundingClientRect());
      return own.right <= innerWidth && own.bottom <= box.bottom && link.scrollWidth <= link.clientWidth;
    });
  await expect.poll(() => page.evaluate(isWhole)).toEqual([true, true]);
  await report.click('Findings');
  await report.search('guild-9');
  await report.shows('1 of 32');
  const isCut = () =>
    [...document.querySelectorAll('.finding-subject > :first-child')].map((url) => url.scrollHeight > url.clientHeight);
  expect(await page.evaluate(isCut)).toEqual([false]);
  await report.click('Pages');
  await report.click(`${LONG}-1`);
  await report.sees({ detail: 'First' });
  await page.evaluate(() => document.querySelector('dialog').scrollTo(0, 400));
  await report.click('/');
  await report.sees({ detail: 'Welcome' });
  expect(await page.evaluate(() => document.querySelector('dialog').scrollTop)).toBe(0);
}

test('a reader works in a report, as a file and in the dashboard', async () => {
  const site = await bakery();
  const [browser, { cwd }] = await Promise.all([
    launch(),
    linksift(['crawl', site.url(), ...FETCH_ONLY, '--html', 'report.html']),
  ]);
  onTestFinished(() => browser.close());
  const dashboard = await browser.openExtensionPage();
  const start = { command: 'start', args: [{ url: site.url(), scope: 'site', maxPages: 50 }] };
  const id = await dashboard.evaluate((message) => (globalThis.browser ?? chrome).runtime.sendMessage(message), start);

  const file = await browser.open(pathToFileURL(join(cwd, 'report.html')).href);
  await keepsThePlace(file);
  await countsAgree(file);
  await sendsOneFindingOn(file, browser);
  await exportsWhatIsShown(file, browser, cwd);
  await fitsAPhone(file, browser);

  await dashboard.bringToFront();
  await dashboard.evaluate((id) => void location.assign(`#${id}`), id);
  await screen(dashboard).shows('Fix first');
  await keepsThePlace(dashboard);
  await reader(dashboard).click('Overview');
  await reader(dashboard).click('Broken links');
  expect(await reader(dashboard).copied('Copy link')).toMatch(/^\w+-extension:/);
  await screen(dashboard).shows('This link opens only in this browser.');
});
