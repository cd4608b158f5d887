import { expect, test } from 'vitest';
import { crawlSite, fakeTransport } from '../support/crawl.ts';
import { links } from '../support/server.ts';

test('tasks beyond the frontier’s head wait in the store, and none is lost', async () => {
  const hrefs = Array.from({ length: 101_000 }, (_, n) => `/closed/${n}`);
  const web = { '/robots.txt': 'User-agent: *\nDisallow: /closed/', '/': links(...hrefs, '/last') };
  const report = await crawlSite('https://a.test/', { transport: fakeTransport((url) => web[new URL(url).pathname]) });
  expect(report).toMatchObject({
    found: ['broken-link /last'],
    coverage: { complete: true, skipped: [{ reason: 'robots', count: hrefs.length }] },
  });
});
