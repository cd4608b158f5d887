import { expect, test } from 'vitest';
import { systemClock } from '../../../crawler-core/model/system-clock.ts';
import { plainParser } from '../../../crawler-core/page/parser.ts';
import { livingStart } from '../../../crawler-core/workflows/crawl/living-start.ts';
import { fakeTransport } from '../../support/crawl.ts';

const PAGES = {
  '/docs/': 'Docs',
  '/docs/taps': 'Taps',
  '/retired': { status: 410 },
  '/moved': { status: 301, headers: { location: '/nowhere' } },
  '/staff': { status: 401 },
};

test.each([
  ['/docs/taps', 'site', '/docs/taps'],
  ['/staff', 'site', '/staff'],
  ['/docs/typo', 'site', '/'],
  ['/retired', 'site', '/'],
  ['/moved', 'site', '/'],
  ['/docs/typo', 'folder', '/docs/'],
  ['/old/typo', 'folder', '/'],
])('asked for on %s, a crawl of the %s begins at %s', async (visited, scope, start) => {
  const transport = fakeTransport((url) => PAGES[new URL(url).pathname]);
  const ports = { transport, parser: plainParser, clock: systemClock };
  const input = { startUrls: [`https://shop.example${visited}`], scope };
  expect(await livingStart(input, ports)).toBe(`https://shop.example${start}`);
});
