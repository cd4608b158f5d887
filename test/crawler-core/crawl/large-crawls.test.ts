import { expect, test, vi } from 'vitest';
import { MemoryStore } from '../../../crawler-core/model/memory-store.ts';
import { systemClock } from '../../../crawler-core/model/system-clock.ts';
import { plainParser } from '../../../crawler-core/page/parser.ts';
import { createCrawl, runCrawl } from '../../../crawler-core/workflows/crawl/run.ts';
import { writeReport } from '../../../crawler-core/workflows/judge/write-report.ts';
import { fakeTransport } from '../../support/crawl.ts';
import { prose, word } from '../../support/prose.ts';
import { links } from '../../support/server.ts';

const portsFor = (answer) => ({
  store: new MemoryStore(),
  transport: fakeTransport(answer),
  parser: plainParser,
  clock: systemClock,
});

test('a list that is killed while it is being queued resumes whole, and asks for each URL once', async () => {
  const startUrls = Array.from({ length: 1200 }, (_, index) => `http://plots.test/${index}`);
  const asked = [];
  const ports = portsFor((url) => (url.endsWith('robots.txt') ? undefined : asked.push(url) && 'A plot'));
  await createCrawl(ports, { startUrls, mode: 'check', checks: 'links', render: 'off', delayMs: 0 });
  const write = ports.store.write.bind(ports.store);
  vi.spyOn(ports.store, 'write').mockImplementationOnce(write).mockRejectedValueOnce(new Error('Killed'));
  await expect(runCrawl(ports)).rejects.toThrow('Killed');
  expect(await ports.store.list('tasks', 2000)).toHaveLength(500);

  await runCrawl(ports);
  expect(asked.toSorted()).toEqual(startUrls.toSorted());
  expect((await writeReport(ports.store)).urls).toBe(1200);
});

test('planning the views of an honest site goes through its pages twice', async () => {
  const paths = Array.from({ length: 60 }, (_, index) => `/${word(index)}`);
  const robots = new Set();
  const ports = portsFor((url, { headers }) => {
    const { pathname } = new URL(url);
    if (pathname === '/') return `<title>Plots</title>${links(...paths)}`;
    if (!paths.includes(pathname)) return undefined;
    if (headers['user-agent'].includes('Googlebot')) robots.add(pathname);
    return `<title>${pathname}</title><p>${prose(pathname)}</p>`;
  });
  await createCrawl(ports, { startUrls: ['http://plots.test/'], render: 'off', delayMs: 0 });
  const get = vi.spyOn(ports.store, 'get');
  await runCrawl(ports);
  const loaded = get.mock.calls.flatMap(([table, ids]) => (table === 'contents' ? ids : []));
  const timesLoaded = [...new Set(loaded)].map((id) => loaded.filter((each) => each === id).length);
  expect([robots.size, Math.min(...timesLoaded)]).toEqual([60, 2]);
});
