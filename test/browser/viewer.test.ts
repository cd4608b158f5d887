import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { cloaked, FETCH_ONLY, HONEST, isGooglebot, page as pageOf, SPAM } from '../companion/hacked-site.ts';
import { linksift } from '../support/cli.ts';
import { links, redirect, serve } from '../support/server.ts';
import { launch } from './driver.ts';
import { download, screen } from './screens.ts';

const HOSTILE = '</script><img src=x onerror=document.title=1>';
const ESCAPED = HOSTILE.replaceAll('<', '&lt;');

test('the one-file report shows findings, evidence and pages, and keeps a site’s text as text', async () => {
  const site = await serve({
    '/': `<title>${ESCAPED}</title><a href="/gone">${ESCAPED}</a>${links('/#lost', '/logout', '/logo')}<a href="/out">www.bank.example</a>`,
    '/logo': '<img src="/logo.png" srcset="/logo@2x.png 2x">',
    '/out': redirect('/out2'),
    '/out2': redirect('https://paypa1.com/'),
  });
  const { cwd } = await linksift([
    'crawl',
    site.url(),
    '--external',
    'block',
    '--render',
    'off',
    '--html',
    'report.html',
  ]);
  site.requests.length = 0;
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.open(pathToFileURL(join(cwd, 'report.html')).href);
  const report = screen(page);

  await report.shows('errors to fix');
  await report.click('Findings');
  await report.click(site.url('/gone'));
  await report.shows(HOSTILE);
  await report.click('It takes 2 redirects');
  await report.shows('redirects to');
  const hrefs = await page.evaluate(() => [...document.links].map(({ href }) => href));
  expect(hrefs).toContain(site.url('/gone'));
  expect(hrefs.filter((href) => /paypa1|\/out/.test(href))).toEqual([]);

  expect(await report.text()).not.toContain('/logo@2x.png');
  await report.click('The picture');
  await report.shows('/logo@2x.png');

  await report.fill('input[type=search]', 'lost');
  await expect.poll(report.text).not.toContain('/gone');
  await report.shows('/#lost');
  await report.click('Pages');
  await report.shows(HOSTILE);
  await report.fill('[role=tabpanel]:not([hidden]) input[type=search]', '/gone');
  await expect.poll(report.text).not.toContain('/logo');
  const [header, ...rows] = (await download(page, 'Export CSV')).trim().split('\r\n');
  expect(header).toMatch(/^"url","status","finalUrl","redirects","title","depth"/);
  expect(rows).toEqual([expect.stringContaining(`"${site.url('/gone')}","404"`)]);
  await report.click('Not checked');
  await report.shows('seems to act');
  expect([await page.evaluate(() => document.querySelector('img[src=x]')), site.requests]).toEqual([null, []]);
});

test('soft 404s and cloaking are shown side by side, with no way to open the spam', async () => {
  const site = await serve({
    '/': pageOf('Welcome', HONEST + links('/bread', '/cakes/plum')),
    '/bread': cloaked(isGooglebot, `${SPAM}<p>${ESCAPED}</p>`),
    '*': pageOf('Sorry', '<p>Page not found.</p>'),
  });
  const { cwd } = await linksift(['crawl', site.url(), ...FETCH_ONLY, '--html', 'report.html']);

  // What only a render gives is put in here, so that this needs no Chromium when it runs in Firefox.
  const path = join(cwd, 'report.html');
  const jpeg = 'data:image/jpeg;base64,/9j/';
  const withRenders = (json) => {
    const report = JSON.parse(json);
    const cloaking = report.findings.find(({ kind }) => kind === 'cloaking');
    const hops = [
      { url: cloaking.url, status: 200, via: 'script' },
      { url: 'https://crook.test/', status: null },
    ];
    cloaking.evidence.ordinary.screenshot = jpeg;
    Object.assign(cloaking.evidence.other, {
      hops,
      script: site.url('/hack.js'),
      screenshot: 'data:image/svg+xml,<svg/>',
    });
    const evidence = { served: 0, rendered: 41, text: ['Drawn later'], links: [] };
    report.findings.push({
      ...cloaking,
      id: '1',
      group: undefined,
      kind: 'js-only-content',
      message: 'Only scripts.',
      evidence,
    });
    return JSON.stringify(report).replaceAll('<', '\\u003c');
  };
  writeFileSync(path, readFileSync(path, 'utf8').replace(/(?<=id="report">)[^<]*/, withRenders));

  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.open(pathToFileURL(path).href);
  const report = screen(page);
  await report.click('Findings');
  await report.click('The page shows Googlebot');
  const shown = [
    'Ordinary visitors',
    'Googlebot/2.1',
    ' UTC',
    HOSTILE,
    'crook.test/slots',
    'with a script to',
    '/hack.js',
  ];
  for (const text of shown) await report.shows(text);
  expect(await page.evaluate(() => [...document.querySelectorAll('main img')].map(({ src }) => src))).toEqual([jpeg]);
  expect(await page.evaluate(() => [...document.links].filter(({ href }) => href.includes('crook')).length)).toBe(0);

  const tops = () =>
    page.evaluate(() => new Set([...document.querySelectorAll('.side')].map((side) => side.offsetTop)).size);
  expect(await tops()).toBe(1);
  await page.evaluate(() => document.querySelector('main').style.setProperty('width', '400px'));
  expect(await tops()).toBe(2);

  await report.click('as if it existed');
  for (const text of ['An invented address', '100% in words', 'Page not found.']) await report.shows(text);
  await report.click('Only scripts.');
  for (const text of ['41 words after scripts ran', 'Drawn later']) await report.shows(text);
});
