import { onTestFinished } from 'vitest';
import { SqliteStore } from '../../companion/ports/sqlite-store.ts';
import { UndiciTransport } from '../../companion/ports/undici-transport.ts';
import { systemClock } from '../../crawler-core/model/system-clock.ts';
import { plainParser } from '../../crawler-core/page/parser.ts';
import { readReport } from '../../crawler-core/report/read.ts';
import { reopenCrawl } from '../../crawler-core/workflows/crawl/recrawl.ts';
import { adjustCrawl, createCrawl, runCrawl } from '../../crawler-core/workflows/crawl/run.ts';
import { writeReport } from '../../crawler-core/workflows/judge/write-report.ts';
import { recheckFindings } from '../../crawler-core/workflows/recheck/recheck.ts';
import { createRecrawl } from '../../crawler-core/workflows/watch/copy.ts';

/** Jumps ahead instead of waiting, whenever no request is under way. */
function impatient(transport) {
  let [skipped, underWay] = [0, 0];
  const now = () => systemClock.now() + skipped;
  const after = (ms, run) => {
    const due = now() + ms;
    const timer = setInterval(() => {
      if (underWay === 0) skipped += Math.max(0, due - now());
      if (now() >= due) run();
    }, 2);
    return () => clearInterval(timer);
  };
  const sent = [];
  const send = (request, signal) => {
    underWay++;
    sent.push({ url: request.url, headers: request.headers, at: now() });
    return transport.send(request, signal).finally(() => underWay--);
  };
  return { sent, clock: { now, after }, transport: { send, resolve: transport.resolve } };
}

/** A transport with no network. `answer(url)` gives HTML, the parts of an answer, or nothing for a 404. */
export function fakeTransport(answer, addresses = {}) {
  return {
    resolve: async (hostname) => addresses[hostname] ?? [],
    async send(request) {
      const given = (await answer(request.url, request)) ?? { status: 404 };
      const { status = 200, headers, cookies = [], html = '' } = typeof given === 'string' ? { html: given } : given;
      const body = new TextEncoder().encode(html);
      const { 'x-robots-tag': robotsTag, ...others } = headers ?? {};
      return {
        kind: 'answer',
        status,
        headers: { 'content-type': 'text/html', ...others },
        setCookies: cookies,
        robotsTags: robotsTag && [robotsTag].flat(),
        body,
      };
    },
  };
}

/** Crawls with the real core and SQLite, for links only unless told otherwise. Names under `.test` lead to 127.0.0.1. Gives the report, with shortcuts. */
export async function crawlSite(
  start,
  { transport, renderer, credentials, signal, onProgress, earlier, ...options } = {},
) {
  const store = await SqliteStore.open(':memory:');
  const real = new UndiciTransport(async (hostname) => (/(\.test|^127\.0\.0\.1)$/.test(hostname) ? ['127.0.0.1'] : []));
  onTestFinished(() => real.close().then(() => store.close()));
  const { sent, ...timed } = impatient(transport ?? real);
  const ports = { store, renderer, credentials, parser: plainParser, ...timed };
  const startUrls = [start].flat();
  const local = (url) => url.replace(`${new URL(startUrls[0]).origin}/`, '/');

  async function run(controls) {
    await runCrawl(ports, controls);
    await writeReport(store);
    const report = await readReport(store);
    return {
      ...report,
      sent,
      store,
      report,
      /** As `kind url`, with the start's origin left out. */
      found: report.findings.map(({ kind, url }) => `${kind} ${local(url)}`),
      urls: report.pages.map(({ url }) => local(url)),
      skipped: Object.fromEntries(report.coverage.skipped.map(({ reason, samples }) => [reason, samples.map(local)])),
      recrawl: () => reopenCrawl(ports).then(() => run()),
      recheck: (findings) =>
        recheckFindings(
          ports,
          findings.map(({ id }) => id),
        ).then((all) => [...all.values()]),
      resume: (pace = {}) => adjustCrawl(store, pace).then(() => run()),
    };
  }
  const input = { startUrls, checks: 'links', ...options };
  await (earlier ? createRecrawl(ports, input, earlier) : createCrawl(ports, input));
  return run({ signal, onProgress });
}
