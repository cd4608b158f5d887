import { expect, test } from 'vitest';
import { TimeLeft } from '../../../crawler-core/crawl/progress.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { links } from '../../support/server.ts';

async function brokenOf(answer, options = {}) {
  const seen = [];
  const onProgress = ({ broken }) => broken && broken !== seen.at(-1) && seen.push(broken);
  const report = await crawlSite('https://a.test/', { transport: fakeTransport(answer), onProgress, ...options });
  return { report, early: seen.at(-1)?.latest.map(({ url }) => url) ?? [], count: seen.at(-1)?.count };
}

const home = (url) => (url === 'https://a.test/' ? links('/gone', '/deployed', 'https://b.test/gone') : undefined);

test('shows a broken link during the crawl, but not one that works when it is asked for again', async () => {
  let asked = 0;
  const { report, early, count } = await brokenOf((url) =>
    url.endsWith('/deployed') && asked++ > 0 ? 'Back again' : home(url),
  );
  expect({ early, count }).toEqual({ early: ['https://b.test/gone', 'https://a.test/gone'], count: 2 });
  expect(report.findings.map(({ url }) => url).sort()).toEqual(early.toSorted());
});

test('does not show early what the user ignores or has turned off', async () => {
  const { findings } = (await brokenOf(home)).report;
  const ignore = [
    { id: findings.find(({ url }) => url.endsWith('/deployed')).id, reason: 'known' },
    { url: 'https://b.test/*', reason: 'theirs' },
  ];
  expect((await brokenOf(home, { ignore })).early).toEqual(['https://a.test/gone']);
  expect((await brokenOf(home, { disabled: ['broken-link'] })).early).toEqual([]);
});

test('says how long is left only after ten seconds, and follows the pace', () => {
  const timeLeft = new TimeLeft(0);
  const said = Array.from({ length: 100 }, (_, n) => timeLeft.after(100 * (n + 1), 600));
  expect(said.slice(-2)).toEqual([undefined, 60]);
  expect(timeLeft.after(20_000, 10)).toBe(51);
});

test('a slow crawl counts the views to come in its time left, and no page past its limit', async () => {
  const paths = Array.from({ length: 60 }, (_, n) => `/${n}`);
  const firstEstimate = async (options) => {
    let first;
    const onProgress = ({ secondsLeft }) => {
      first ??= secondsLeft;
    };
    const transport = fakeTransport((url) => (/\/\d*$/.test(url) ? links(...paths) : undefined));
    await crawlSite('https://a.test/', { transport, onProgress, delayMs: 1000, ...options });
    return first;
  };
  expect(await firstEstimate({})).toBeCloseTo(50, -1.3);
  expect(await firstEstimate({ checks: 'all' })).toBeCloseTo(105, -1.5);
  expect(await firstEstimate({ maxPages: 20 })).toBeCloseTo(10, -1);
});
