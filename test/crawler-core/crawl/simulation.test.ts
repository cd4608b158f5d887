// Whole crawls of many hosts on a clock that only the simulation moves.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryStore } from '../../../crawler-core/model/memory-store.ts';
import { OUTSIDE_PAUSE_MS } from '../../../crawler-core/model/options.ts';
import { plainParser } from '../../../crawler-core/page/parser.ts';
import { describeExtent } from '../../../crawler-core/report/formats/coverage.ts';
import { readReport } from '../../../crawler-core/report/read.ts';
import { createCrawl, runCrawl } from '../../../crawler-core/workflows/crawl/run.ts';
import { writeReport } from '../../../crawler-core/workflows/judge/write-report.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { links } from '../../support/server.ts';
import { soaking } from '../../support/soak.ts';

const range = (length) => Array.from({ length }, (_, n) => n);

/** `answer(url, now)` gives how long it takes, and what it is. No answer is a name that does not resolve. */
async function simulate(options, answer) {
  let now = 0;
  const timers = new Set();
  const after = (ms, run) => {
    const timer = { at: now + ms, run };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  const requests = [];
  async function send(request) {
    const [ms, given] = answer(request.url, now);
    requests.push({ url: request.url, host: new URL(request.url).host, start: now, end: now + ms });
    await new Promise((resolve) => after(ms, resolve));
    return given ? fakeTransport(() => given).send(request) : { kind: 'failure', cause: 'dns' };
  }
  const ports = {
    store: new MemoryStore(),
    parser: plainParser,
    clock: { now: () => now, after },
    transport: { send, resolve: async () => [] },
  };
  await createCrawl(ports, { checks: 'links', render: 'off', ...options });
  let isOver = false;
  const crawling = runCrawl(ports).finally(() => (isOver = true));
  while (!isOver) {
    await new Promise(setImmediate);
    const [next] = [...timers].sort((a, b) => a.at - b.at);
    if (!timers.delete(next)) continue;
    now = Math.max(now, next.at);
    next.run();
  }
  await crawling;
  await writeReport(ports.store);
  return { requests, now, ...(await readReport(ports.store)) };
}

const NO_FILE = { status: 404 };
const isPage = (url) => !/robots|sitemap/.test(url);

test('no host gets more than its connections or less than its pause, and every URL is reached', async () => {
  const urlOf = (n) => `https://${n % 5 < 3 ? 'own' : 'other'}${n % 5}.test/${'abcdefgh'[n % 8]}${'xyzuv'[n % 5]}`;
  const web = fc.array(fc.record({ to: fc.array(fc.nat(39), { maxLength: 6 }), ms: fc.nat(900) }), {
    minLength: 40,
    maxLength: 40,
  });
  const property = fc.asyncProperty(
    web,
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom(0, 100, 400),
    async (pages, concurrency, delayMs) => {
      const byUrl = new Map(pages.map((page, n) => [urlOf(n), page]));
      const startUrls = range(3).map(urlOf);
      const { requests } = await simulate({ startUrls, concurrency, delayMs }, (url) =>
        byUrl.has(url) ? [byUrl.get(url).ms, `<p>Page ${links(...byUrl.get(url).to.map(urlOf))}`] : [30, NO_FILE],
      );

      const reached = new Set(startUrls);
      for (const url of reached) if (url.includes('//own')) for (const n of byUrl.get(url).to) reached.add(urlOf(n));
      expect(new Set(requests.map(({ url }) => url).filter(isPage))).toEqual(reached);
      for (const request of requests) {
        const isOwn = request.host.startsWith('own');
        const earlier = requests.slice(0, requests.indexOf(request)).filter(({ host }) => host === request.host);
        expect(earlier.filter(({ end }) => end > request.start).length).toBeLessThan(isOwn ? concurrency : 1);
        expect(request.start - (earlier.at(-1)?.start ?? -1e9)).toBeGreaterThanOrEqual(
          Math.max(delayMs, isOwn ? 0 : OUTSIDE_PAUSE_MS),
        );
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: soaking(1000, 25) });
});

test('a host that takes twenty seconds for each answer holds up no other', async () => {
  const startUrls = ['slow', ...range(30)].map((name) => `https://h${name}.test/`);
  const { requests } = await simulate({ startUrls, concurrency: 2 }, (url) => [
    url.includes('slow') ? 19_000 : 50,
    isPage(url) ? links('/a', '/b', '/c', '/d') : NO_FILE,
  ]);
  const lastPages = requests.filter(({ url }) => !url.includes('slow') && url.endsWith('/d'));
  expect(lastPages).toHaveLength(30);
  expect(Math.max(...lastPages.map(({ end }) => end))).toBeLessThan(500);
});

const OUTSIDE = range(15).map((n) => `https://site${n}.org/`);
const downBetween = (from, to) => (url, now) => [
  20,
  now >= from && now < to ? undefined : isPage(url) ? links(...OUTSIDE) : NO_FILE,
];

test('links that failed while the network was down are asked for again', async () => {
  const { findings, coverage } = await simulate({ startUrls: ['https://own.org/'] }, downBetween(40, 5000));
  expect([findings, coverage.complete]).toEqual([[], true]);
});

test('if the network stays down, the crawl stops and calls nothing broken', async () => {
  const { findings, summary } = await simulate({ startUrls: ['https://own.org/'] }, downBetween(40, 1e9));
  expect([findings, summary.ending.kind]).toEqual([[], 'refused']);
});

test('the outside links of a local site are not judged offline, and many dead hosts beside a live one are broken', async () => {
  const crawlWith = (isLive) =>
    simulate({ startUrls: ['http://localhost/'] }, (url, now) => (isLive(url) ? downBetween(0, 0)(url, now) : [20]));
  const offline = await crawlWith((url) => url.includes('localhost'));
  expect([offline.findings, offline.coverage]).toMatchObject([
    [],
    { complete: false, skipped: [{ reason: 'offline', count: 15 }] },
  ]);
  expect(describeExtent(offline)).toMatch(/^Outside links were not checked: \d+ pages? read, 15 URLs not seen\.$/);
  const { summary, coverage } = offline;
  const missing = (url) => ({ ...coverage, skipped: [{ reason: 'offline', count: 1, samples: [url] }] });
  expect(describeExtent({ summary, coverage: missing('http://casino.example/') })).toMatch(/^Outside links/);
  const walled = [...coverage.skipped, { reason: 'behind-wall', count: 1, samples: ['http://localhost/a'] }];
  for (const partly of [
    { summary: { ...summary, startUrls: ['https://site.org/'] }, coverage },
    { summary, coverage: { ...coverage, skipped: walled } },
    { summary, coverage: missing('http://localhost/a') },
  ])
    expect(describeExtent(partly)).toMatch(/^Saw part of the site/);
  expect((await crawlWith((url) => /localhost|site0/.test(url))).findings).toHaveLength(14);
});

test('one outside link is not judged when the platform says that there is no network', async () => {
  const web = fakeTransport((url) => (isPage(url) ? links('https://site.org/') : NO_FILE));
  const send = (request) => (request.url.includes('.org') ? { kind: 'failure', cause: 'offline' } : web.send(request));
  const { found, skipped } = await crawlSite('http://localhost/', {
    transport: { ...web, send: async (request) => send(request) },
  });
  expect([found, skipped]).toEqual([[], { offline: ['https://site.org/'] }]);
});
