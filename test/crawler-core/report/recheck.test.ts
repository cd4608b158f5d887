import { expect, test } from 'vitest';
import { readCompared } from '../../../crawler-core/report/baseline.ts';
import { keepUnproven } from '../../../crawler-core/report/recheck.ts';
import { reopenFindings } from '../../../crawler-core/workflows/crawl/recrawl.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { links } from '../../support/server.ts';

const SITE = 'https://shop.example/';

test('a recheck keeps a finding whose page fails, and drops it once that page is seen without the link', async () => {
  const pages = { '/': links('/notes'), '/notes': links('/', '/gone') };
  const crawl = await crawlSite(SITE, { transport: fakeTransport((url) => pages[new URL(url).pathname]) });
  async function recheck() {
    const before = await readCompared(crawl.store);
    await reopenFindings(crawl.store, before.findings);
    await crawl.resume();
    const outcome = await keepUnproven(crawl.store, before);
    const { findings, summary, changes } = await readCompared(crawl.store);
    expect([summary.findings.error, changes]).toEqual([findings.length, undefined]);
    return { ...outcome, listed: findings.map(({ url }) => url) };
  }

  pages['/notes'] = { status: 500 };
  expect(await recheck()).toMatchObject({ fixed: 0, listed: expect.arrayContaining([`${SITE}gone`]) });
  pages['/notes'] = links('/');
  expect(await recheck()).toMatchObject({ unproven: 0, listed: [] });
});
