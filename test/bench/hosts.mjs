// A crawl of 1,000 hosts on loopback: how busy its connections are, and what a slow resolver or one slow host costs.
import { setTimeout as pause } from 'node:timers/promises';
import { serveSite } from './site.mjs';
import { importSource } from './source.mjs';

const { createCrawl, runCrawl, plainParser, systemClock, SqliteStore, UndiciTransport, cachedDns } = await importSource(
  ...['workflows/index', 'page/index', 'model/index'].map((name) => `crawler-core/${name}.ts`),
  ...['sqlite-store', 'undici-transport', 'dns'].map((name) => `companion/ports/${name}.ts`),
);
const [HOSTS, PAGES, LATENCY_MS, DELAY_MS, SLOW_MS] = [1000, 4, 200, 500, 2000];
const site = await serveSite({ pages: PAGES, latencyMs: LATENCY_MS });

async function crawl({ resolverMs = 0, slowHost }) {
  const network = new UndiciTransport(
    cachedDns(() => pause(resolverMs, { addresses: ['127.0.0.1'], ttlSeconds: 3600 })),
  );
  const lastStarts = new Map();
  const seen = { busyMs: 0, most: 0, underWay: 0, leastPauseMs: 1e9, end: 0 };
  async function send(request, signal) {
    const [{ hostname }, start] = [new URL(request.url), performance.now()];
    seen.leastPauseMs = Math.min(seen.leastPauseMs, start - (lastStarts.get(hostname) ?? -1e9));
    lastStarts.set(hostname, start);
    seen.most = Math.max(seen.most, ++seen.underWay);
    if (hostname === slowHost) await pause(SLOW_MS);
    const reply = await network.send(request, signal);
    seen.underWay--;
    seen.busyMs += performance.now() - start;
    if (hostname !== slowHost) seen.end = performance.now();
    return reply;
  }
  const ports = {
    store: await SqliteStore.open(''),
    transport: { send, resolve: network.resolve },
    parser: plainParser,
    clock: systemClock,
  };
  const startUrls = Array.from({ length: HOSTS }, (_, n) => `http://host${n}.test:${site.port}/`);
  const start = performance.now();
  await createCrawl(ports, { startUrls, checks: 'links', render: 'off', delayMs: DELAY_MS });
  await runCrawl(ports);
  await network.close();
  return { ...seen, ms: seen.end - start };
}

const plain = await crawl({});
const busy = Math.round((100 * plain.busyMs) / plain.ms / plain.most);
console.log(
  `${plain.most} connections, busy ${busy}% of ${Math.round(plain.ms)} ms; least pause ${Math.round(plain.leastPauseMs)} of ${DELAY_MS} ms`,
);
for (const change of [{ resolverMs: 200 }, { slowHost: 'host0.test' }]) {
  console.log(`${JSON.stringify(change)}: ${((await crawl(change)).ms / plain.ms).toFixed(2)} times as long`);
}
await site.close();
