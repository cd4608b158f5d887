// What must hold on every screen: axe finds nothing serious in either theme, and a site's markup stays text.
import axe from 'axe-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { KINDS } from '../../crawler-core/audits/kinds.ts';
import { serveDemo } from '../../demo/serve.mjs';
import { linksift } from '../support/cli.ts';
import { links, redirect, reply, serve } from '../support/server.ts';
import { DASHBOARD, launch } from './driver.ts';
import { screen, upload } from './screens.ts';

const MARKUP = '"></script><img src=x class=planted>';
const ESCAPED = MARKUP.replaceAll('<', '&lt;').replaceAll('"', '&quot;');

let browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser?.close());

async function open(path) {
  const page = await browser.openExtensionPage(path);
  onTestFinished(() => page.close());
  await page.bringToFront();
  return page;
}

/** Firefox's driver cannot choose a theme, so the dark rules are switched on and off by their media query. */
async function violations() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  window.darkRules ??= rules.filter(({ media }) => media?.mediaText.includes('dark'));
  const found = window.darkRules.length > 0 ? [] : ['no dark theme'];
  for (const theme of ['dark', 'light']) {
    for (const { media } of window.darkRules) media.mediaText = theme === 'dark' ? 'all' : 'not all';
    for (const animation of document.getAnimations()) animation.cancel();
    const only = theme === 'dark' ? { runOnly: ['color-contrast', 'link-in-text-block'] } : {};
    const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false, ...only });
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical') found.push(`${theme}, ${id}: ${nodes[0].html.slice(0, 200)}`);
  }
  return [...found, ...[...document.querySelectorAll('.planted')].map(({ outerHTML }) => outerHTML)];
}

/** Waits for a screen by its text, then audits it. */
async function audit(page, text) {
  await screen(page).shows(text);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source}; 0`);
  expect.soft(await page.evaluate(violations), text).toEqual([]);
}

const unfold = (page) =>
  page.evaluate(() => {
    for (const details of document.querySelectorAll('details:not(.menu)')) details.open = true;
  });

async function hostileSite() {
  const path = `/dir${encodeURIComponent(MARKUP)}`.replaceAll('%2F', '');
  return serve({
    '/': `<title>${ESCAPED}</title><a href="/gone?${ESCAPED}">${ESCAPED}</a><a href="/#${ESCAPED}">Lost</a>
      <form action="/find"><input name="${ESCAPED}"></form><p>Write to evil[.]com</p>
      ${links(`${path}/a`, `${path}/b`, '/typed', '/moved', '/ring', `/logout?${ESCAPED}`)}`,
    [`${path}/a`]: `<title>${ESCAPED}</title><link rel="canonical" href="/${ESCAPED}">`,
    [`${path}/b`]: '<title>B</title>',
    '/typed': reply(200, { 'content-type': 'text/<img class=planted>' }),
    '/moved': redirect(`/gone#${MARKUP}`),
    '/ring': redirect('/ring'),
  });
}

test('a hostile site’s report, and the dashboard around it', async () => {
  const site = await hostileSite();
  const page = await open(DASHBOARD);
  const report = screen(page);
  const go = (route) => page.evaluate((route) => void location.assign(`#${route}`), route);
  await audit(page, 'No crawls yet');
  const start = { command: 'start', args: [{ url: site.url(), scope: 'site', maxPages: 50 }] };
  await go(await page.evaluate((message) => (globalThis.browser ?? chrome).runtime.sendMessage(message), start));
  await audit(page, 'Fix first');

  // The keyboard keeps its place when a button leads elsewhere.
  const focused = () => page.evaluate(() => document.activeElement.innerText);
  await page.focus('.todo');
  await page.keyboard.press('Enter');
  await expect.poll(focused).toContain('The address answers 404');
  await report.fill('[aria-label="Which findings"]', '');
  await report.shows('Redirect loops\n');
  await unfold(page);
  await audit(page, MARKUP);
  expect(await report.text()).toMatch(/Again\s+\S+\/ring/);
  await report.fill('[aria-label=Grouping]', 'page');
  await page.click('.select-box input');
  await audit(page, 'selected');
  await report.click('Recheck');
  await audit(page, 'Still there');
  await report.click('Ignore…');
  await audit(page, 'Reason (required)');
  await report.click('Cancel');

  await report.click('Pages');
  await audit(page, '/typed');
  await report.click('/');
  await audit(page, 'What links here');
  await report.click('Close');
  await report.click('Map');
  await audit(page, 'Pages in this folder');
  await page.focus('.tile');
  await page.keyboard.press('Enter');
  await expect.poll(focused).toContain('2 pages');
  await report.click('Inventory');
  await audit(page, MARKUP);
  await report.click('Not checked');
  await report.click('Export');
  await audit(page, 'seems to act');
  await page.focus('.menu button');
  await page.keyboard.press('Escape');
  await expect.poll(focused).toBe('Export');

  site.routes['/gone'] = 'Back';
  await report.click('Crawl again');
  await report.click('Changes');
  await audit(page, 'Tested again');
  await report.click('Watch this site');
  await audit(page, 'No tab is opened');
  await report.click('Start watching');
  await report.click('Being watched');
  site.routes['/ring'] = `<a href="/new?${ESCAPED}">New</a>`;
  await report.click('Crawl now');
  await audit(page, 'Mark as read');
  await report.click('Crawls');
  await audit(page, 'Finished');
  await report.click('Delete');
  await audit(page, 'Delete this crawl?');

  await go(`options/${site.origin}`);
  await report.click('Add site');
  await unfold(page);
  await audit(page, 'Use my login');
  await go('paste');
  await report.fill('textarea', `hxxp://evil[.]com/ https://example.com/?${MARKUP}`);
  await report.shows('2 links');
  await unfold(page);
  await audit(page, 'Copy defanged');
  expect(await page.evaluate(() => getComputedStyle(document.querySelector('.link')).textDecorationLine)).toBe('none');
  const plain = {
    log: 'No links logged',
    settings: 'Protected sites',
    open: 'Choose a file',
    welcome: 'Welcome',
    privacy: 'What is sent',
  };
  for (const [route, text] of Object.entries(plain)) {
    await go(route);
    await audit(page, text);
  }
});

test('the popup’s three views', async () => {
  const site = await hostileSite();
  const tab = await browser.open(site.url());
  onTestFinished(() => tab.close());
  // No driver reaches the real popup. Its page, loaded behind the site's tab, takes that tab for its own.
  const page = await open('extension/popup/index.html');
  await page.evaluate(async (url) => {
    const api = globalThis.browser ?? chrome;
    await api.tabs.update((await api.tabs.query({})).find((tab) => tab.url === url).id, { active: true });
    setTimeout(() => location.reload());
  }, site.url());
  await screen(page).shows('Crawl this site');
  await page.bringToFront();
  await unfold(page);
  await audit(page, 'Find in the source');
  await screen(page).click('Check this page');
  await audit(page, 'Check again');
  await screen(page).click('Highlight links');
  await audit(page, 'Copy all');
});

test('the evidence of every kind of finding, in a narrow window', async () => {
  const demo = await serveDemo();
  onTestFinished(demo.close);
  const options = [...demo.options, '--render', 'off', '--external', 'block', '--json', 'demo.json'];
  const report = (await linksift(['crawl', demo.url, ...options], { variables: demo.env })).json('demo.json');
  // These take a render, or a list of URLs.
  const added = {
    'hidden-text': { passages: [{ trick: 'tiny', sign: 'links', text: MARKUP, links: ['https://crook.test/'] }] },
    'js-only-content': { served: 0, rendered: 41, text: [MARKUP] },
    'wrong-redirect': { problem: 'other-page', hops: [{ url: demo.url, status: 200 }] },
    'not-gone': { audience: 'visitor', hops: [{ url: demo.url, status: 200 }] },
  };
  for (const [kind, evidence] of Object.entries(added))
    report.findings.push({ ...report.findings[0], id: kind, kind, evidence: { links: [], linkCount: 0, ...evidence } });
  report.findings = [
    ...new Map(report.findings.map((finding) => [finding.kind, { ...finding, group: undefined }])).values(),
  ];
  expect(report.findings.map(({ kind }) => kind).sort()).toEqual(Object.keys(KINDS).sort());

  const page = await open(`${DASHBOARD}#open`);
  await screen(page).shows('Choose a file');
  await upload(page, 'demo.json', JSON.stringify(report));
  await screen(page).shows('Fix first');
  await screen(page).click('Findings');
  await screen(page).shows('Spider traps');
  await unfold(page);
  await audit(page, 'Addresses without end');

  const overflowing = () =>
    [...document.querySelectorAll('.top-bar a, .evidence *')]
      .filter((element) => element.getBoundingClientRect().right > innerWidth)
      .map(({ outerHTML }) => outerHTML);
  await browser.resize(page, { width: 400, height: 760 });
  await expect.poll(() => page.evaluate(overflowing)).toEqual([]);
});
