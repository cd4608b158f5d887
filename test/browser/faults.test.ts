import { afterAll, beforeAll, expect, test } from 'vitest';
import { prose, word } from '../support/prose.ts';
import { links, serve } from '../support/server.ts';
import { soaking } from '../support/soak.ts';
import { rowsOf } from './databases.ts';
import { DASHBOARD, launch } from './driver.ts';

const range = (length) => Array.from({ length }, (_, n) => n);

let browser;
let page;
beforeAll(async () => {
  browser = await launch();
  page = await browser.openExtensionPage(DASHBOARD);
});
afterAll(() => browser?.close());

const send = (command, ...args) => page.evaluate((message) => chrome.runtime.sendMessage(message), { command, args });
const entryOf = async (id) => (await rowsOf(page, 'linksift', 'crawls')).find((entry) => entry.id === id);

async function reportOf(id) {
  await expect.poll(async () => (await entryOf(id)).state, { timeout: 300_000 }).toBe('done');
  const [pages, findings] = [
    await rowsOf(page, `linksift-crawl-${id}`, 'pages'),
    await rowsOf(page, `linksift-crawl-${id}`, 'findings'),
  ];
  return { pages: pages.map(({ page: { ms, ...page } }) => page), findings };
}

function serveBook(size) {
  const pathOf = (n) => `/${word(n)}-${word(`${n}'`)}`;
  const pageAt = (n) =>
    `<p>${prose(n, 300)}</p>${links(pathOf((2 * n + 1) % size), pathOf((2 * n + 2) % size), n % 20 ? '/' : `/gone/${word(n)}`)}`;
  return serve({ '/': links(pathOf(0)), ...Object.fromEntries(range(size).map((n) => [pathOf(n), pageAt(n)])) });
}

test(
  'a crawl whose background is killed again and again ends with the report of an undisturbed one',
  async () => {
    const [kills, size] = soaking([10, 2500], [2, 100]);
    const site = await serveBook(size);
    const request = { url: site.url(), scope: 'site', maxPages: 10_000 };
    const undisturbed = await reportOf(await send('start', request));

    const id = await send('start', request);
    for (const turn of range(kills)) {
      const last = site.requests.length + soaking(150 + ((turn * 97) % 300), 30);
      await expect.poll(() => site.requests.length, { interval: 10 }).toBeGreaterThan(last);
      await browser.killBackground(page);
      // Any message starts it again, sooner than its alarm would.
      await expect
        .poll(() =>
          send('takeSelection').then(
            () => true,
            () => false,
          ),
        )
        .toBe(true);
    }
    expect(await reportOf(id)).toEqual(undisturbed);
  },
  soaking(900_000, 120_000),
);

test('when storage runs short the crawl stops and says so, and resumes with what it has', async () => {
  const site = await serveBook(100);
  await browser.inWorker(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.room = 30;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'visits' && room-- <= 0) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  const id = await send('start', { url: site.url(), scope: 'site', maxPages: 1000 });
  await expect
    .poll(() => entryOf(id))
    .toMatchObject({ state: 'failed', error: expect.stringContaining('no storage left') });
  await browser.inWorker(() => Object.assign(globalThis, { room: 1e9 }).room);
  await send('resume', id);
  expect((await reportOf(id)).pages).toHaveLength(106);
});
