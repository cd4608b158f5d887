import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { js, rendererContract, script, shown } from '../contracts/renderer.ts';
import { serve, serveHttp2 } from '../support/server.ts';
import { BROWSER } from './driver.ts';
import { callBackground, openHarness, shippedManifest } from './harness/open.ts';

const isFirefox = BROWSER === 'firefox';
const folder = mkdtempSync(join(tmpdir(), 'linksift-harness-'));
let browser;
let page;
let atStart;

const call = (...message) => callBackground(page, message);

beforeAll(async () => {
  const manifest = {
    // `downloads` is only for seeing that there are none.
    permissions: [...shippedManifest().permissions, 'downloads'],
    ...(isFirefox && { host_permissions: ['<all_urls>'] }),
  };
  const firefoxPrefs = { 'browser.download.folderList': 2, 'browser.download.dir': folder };
  ({ browser, page } = await openHarness('test/browser/harness/renderer.ts', folder, { manifest, firefoxPrefs }));
  atStart = await call('state');
});

// No tab, rule or download is left, and the user's tabs are as they were.
afterEach(() => expect.poll(() => call('state')).toEqual(atStart));

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

rendererContract({
  render: (request) => call('render', request),
  abort: () => call('abort'),
  can: {
    tellWhatNavigated: false,
    setNavigator: isFirefox,
    emulate: false,
    breakLoop: false,
    photograph: isFirefox,
    seeForms: !isFirefox,
  },
});

test('closes stray tabs but not those at work, which are inactive and muted until it is closed', async () => {
  const site = await serve({ '/': () => {} });
  await call('leaveStrayTab', { url: site.url() });
  const rendering = call('render', { url: site.url() });
  await expect.poll(site.paths).toEqual(['/']);
  await call('closeStrayTabs');
  const added = async () => (await call('state')).tabs.filter(({ id }) => !atStart.tabs.some((tab) => tab.id === id));
  await expect.poll(added).toMatchObject([{ active: false, muted: true }]);
  await call('close');
  expect(await rendering).toEqual({ kind: 'failed' });
});

test('asks a public name no more once it has answered from a private address, in this tab or the next', async () => {
  const inner = await serve({ '*': 'ok' });
  const ask = (path) => `fetch('http://inner.test:${inner.port}${path}', { mode: 'no-cors' })`;
  const site = await serve({ '/': script(`${ask('/first')}.then(() => setTimeout(() => ${ask('/second')}, 1000))`) });
  for (let tab = 0; tab < 2; tab++) await call('render', { url: site.url(), named: ['127.0.0.1'] });
  expect([site.paths().length, inner.paths()]).toEqual([2, ['/first']]);
});

test('renders an https page with the user’s headers, an empty one too', async () => {
  const site = await serveHttp2({ '/': script(`out.textContent = isSecureContext`) });
  const headers = { 'x-key': 'secret', 'x-preview': '' };
  const result = await call('render', { url: site.url(), signIn: { headers: { [site.origin]: headers } } });
  expect(shown(result)).toBe('true');
  expect(site.requests[0].headers).toMatchObject(headers);
});

test('gets past the cookies and the service worker of the user’s own visit', async () => {
  const site = await serve({
    '/install': script(`document.cookie = 'user=1'; navigator.serviceWorker.register('/worker.js')`),
    '/worker.js': js(`onfetch = (event) => event.respondWith(
      new Response('<p id="out">stored</p>', { headers: { 'content-type': 'text/html' } }))`),
    '/': ({ headers }, response) =>
      response.setHeader('content-type', 'text/html').end(`<p id="out">${[headers['user-agent'], headers.cookie]}</p>`),
  });
  const own = await browser.open(site.url('/install'));
  await own.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await own.close();
  await page.evaluate(async () => chrome.tabs.update((await chrome.tabs.getCurrent()).id, { active: true }));
  const result = await call('render', { url: site.url(), userAgent: 'Robot' });
  expect([shown(result), result.hops]).toEqual(['Robot,', [{ url: site.url(), status: 200 }]]);
});
