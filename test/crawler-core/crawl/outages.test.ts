import { expect, test } from 'vitest';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { links } from '../../support/server.ts';

const paths = (count, prefix = '') => Array.from({ length: count }, (_, index) => `${prefix}/${index}`);

/** A site of `size` pages, for which `trouble(path, requestNumber)` may give a status. */
function crawlTroubled(size, trouble) {
  let requests = 0;
  const transport = fakeTransport((url) => {
    const { pathname } = new URL(url);
    const status = trouble(pathname, ++requests);
    return status ? { status } : pathname === '/' ? links(...paths(size)) : 'A page';
  });
  return crawlSite('https://a.test/', { transport });
}

test.each([
  [403, 200],
  [429, 200],
  [503, 200],
  [500, 200],
  [403, 12],
])(
  'a host that starts to answer %i to everything stops a crawl of %i pages, which resumes without loss',
  async (status, size) => {
    let banned = true;
    const stopped = await crawlTroubled(size, (_path, request) => banned && request > 10 && status);
    expect(stopped).toMatchObject({
      found: [],
      summary: { ending: { kind: 'refused', host: 'a.test' } },
      coverage: { complete: false },
    });
    expect(stopped.sent.length).toBeLessThan(40);

    expect(await stopped.resume()).toMatchObject({ found: [], summary: { ending: { kind: 'refused' } } });
    banned = false;
    expect(await stopped.resume()).toMatchObject({
      found: [],
      summary: { pages: size + 1 },
      coverage: { complete: true },
    });
  },
);

test('a large members’ area does not look like a ban', async () => {
  const { findings, summary } = await crawlTroubled(45, (path) => /\d/.test(path) && 403);
  expect([findings.length, summary.ending.kind]).toEqual([45, 'finished']);
});

test('what was refused during a short outage is asked again', async () => {
  let canaryTries = 0;
  const report = await crawlTroubled(60, (path, request) => {
    if (request > 10 && path === '/') canaryTries++;
    return request > 10 && canaryTries < 3 && 403;
  });
  expect(report).toMatchObject({ found: [], summary: { pages: 61, ending: { kind: 'finished' } } });
});

test('an outside host that only ever answers 429 is given up, and its links are listed', async () => {
  const outside = paths(100, 'https://b.test');
  const transport = fakeTransport((url) =>
    url.startsWith('https://b.test') ? { status: 429, headers: { 'retry-after': '50' } } : links(...outside),
  );
  const { sent, coverage, summary } = await crawlSite('https://a.test/', { transport });
  expect(sent.length).toBeLessThan(15);
  expect([summary.ending.kind, coverage.skipped]).toMatchObject(['finished', [{ reason: 'host-given-up' }]]);
  expect(coverage.skipped[0].count + summary.findings.notice).toBe(outside.length);
});

test('a sitemap that was refused in a ban is read on resuming', async () => {
  let banned = true;
  const web = { '/': links(...paths(12)), '/sitemap.xml': 'https://a.test/listed', '/robots.txt': '' };
  const transport = fakeTransport((url) => {
    const { pathname } = new URL(url);
    const { status = 200 } = banned && transport.served ? { status: 403 } : {};
    transport.served ||= pathname === '/';
    return { status, html: web[pathname] ?? 'A page' };
  });
  const stopped = await crawlSite('https://a.test/', { transport });
  banned = false;
  expect((await stopped.resume()).urls).toContain('/listed');
});

test('a resumed crawl that cannot read robots.txt stops, and does not forget its rules', async () => {
  let robots = 'User-agent: *\nDisallow: /1';
  const transport = fakeTransport((url) => (url.endsWith('robots.txt') ? robots : links(...paths(3))));
  const stopped = await crawlSite('https://a.test/', { transport, maxPages: 1 });
  robots = { status: 429 };
  const resumed = await stopped.resume({ maxPages: 9 });
  expect([resumed.summary.ending.kind, resumed.urls]).toEqual(['refused', ['/']]);
});

test('a host that asks everyone to come back much later stops the crawl at once', async () => {
  let requests = 0;
  const transport = fakeTransport(() =>
    ++requests > 3 ? { status: 429, headers: { 'retry-after': '120' } } : links(...paths(50)),
  );
  const { summary, sent } = await crawlSite('https://a.test/', { transport, concurrency: 1 });
  expect([summary.ending.kind, sent.length]).toEqual(['refused', 5]);
});
