import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readReport } from '../../crawler-core/report/read.ts';
import { storeContract } from '../contracts/store.ts';
import { transportContract } from '../contracts/transport.ts';
import { jsonOf, RELEASES } from '../formats/releases.ts';
import { redirect, reply, serve, serveHttp2 } from '../support/server.ts';
import { BROWSER } from './driver.ts';
import { callBackground, openHarness } from './harness/open.ts';

const folder = mkdtempSync(join(tmpdir(), 'linksift-harness-'));
let browser;
let page;

const call = (...message) => callBackground(page, message);

beforeAll(async () => {
  ({ browser, page } = await openHarness('test/browser/harness/background.ts', folder));
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

describe('the fetch transport', () => {
  transportContract((request) => call('send', request));

  const send = (url, limit = 0) => call('send', { url, method: 'GET', headers: {}, timeoutMs: 20_000, limit });

  test('shows the browser’s own upgrade to https as a redirect', async () => {
    const site = await serveHttp2({ '/': reply(200, { 'strict-transport-security': 'max-age=600' }) });
    const location = `https://strict.secure.test:${site.port}/`;
    await send(location);
    expect(await send(location.replace('https', 'http'))).toMatchObject({ status: 307, headers: { location } });
  });

  test.each([
    ['an answer', reply(404)],
    ['a redirect', redirect('/elsewhere')],
  ])('learns from %s that a public name is private, and sends nothing more', async (_name, robots) => {
    const site = await serve({ '/robots.txt': robots, '*': 'ok' });
    const urls = ['/robots.txt', '/admin'].map((path) => `http://inner.test:${site.port}${path}`);
    expect(await call('sendGuarded', [], urls)).toEqual(['guarded', 'guarded']);
    expect(site.paths()).toEqual(['/robots.txt']);
    expect(await call('sendGuarded', [urls[1]], urls)).toEqual(['answer', 'answer']);
  });

  test('blames the browser for an address that it keeps from extensions, or that one blocks', async () => {
    const site = await serve({ '*': 'ok' });
    await call('block', '/advert');
    // The driver leads these names to loopback, or nowhere.
    const store = BROWSER === 'firefox' ? 'support.mozilla.org' : 'chromewebstore.google.com';
    for (const url of [`https://${store}:${site.port}/`, site.url('/advert')]) {
      expect(await send(url)).toEqual({ kind: 'failure', cause: 'browser' });
    }
  });

  test.each([
    ['gzip', '\x01 no gzip at all', 'encoding'],
    ['br', '\x01 no Brotli at all', 'encoding'],
    ['compress', '\x1f\x9d\x02', 'encoding'],
    ['utf-8', '<p>plain', undefined],
  ])('says whether it could read a body that claims to be %s', async (coding, body, cut) => {
    const site = await serve({ '/': reply(200, { 'content-encoding': coding }, body) });
    const answer = await send(site.url(), 1000);
    expect([answer.status, answer.cut]).toEqual([200, cut]);
  });

  test('does not blame the coding when a packed body breaks off', async () => {
    const site = await serve({
      '/': (_request, response) => {
        response.writeHead(200, { 'content-type': 'text/html', 'content-encoding': 'gzip', 'content-length': 5000 });
        response.write(gzipSync('packed '.repeat(3000)).subarray(0, 60));
        setTimeout(() => response.socket.resetAndDestroy(), 300);
      },
    });
    expect(await send(site.url(), 1e6)).toMatchObject({ cut: 'broken' });
  });
});

function storeOf(id) {
  const forward =
    (method) =>
    (...args) =>
      call('store', id, method, ...args.filter((arg) => arg !== undefined));
  const store = {
    write: (changes) => forward('write')(Object.entries(changes).map(([name, rows]) => [name, [...rows]])),
    get: forward('get'),
    list: forward('list'),
    clear: forward('clear'),
    reopen: () => store,
  };
  return store;
}

describe('the Dexie store', () => {
  let lastId = 0;
  storeContract(() => storeOf(++lastId));

  test.each(RELEASES)('opens a crawl that %s wrote', async (release) => {
    // Without Dexie, as that release left it. Dexie's version 1 is IndexedDB's 10.
    const leave = ([name, tables]) =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open(name, 10);
        request.onupgradeneeded = () => {
          for (const [table, rows] of Object.entries(JSON.parse(tables))) {
            const store = request.result.createObjectStore(table, { keyPath: 'id' });
            for (const row of rows) store.put(row);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
        request.onerror = () => reject(request.error);
      });
    await page.evaluate(leave, [`linksift-crawl-${release}`, JSON.stringify(jsonOf(release, 'rows.json'))]);
    expect(await readReport(storeOf(release))).toMatchObject(jsonOf(release, 'report.json'));
  });
});
