import type { Controls } from '../../crawl/loop.ts';
import type { Fingerprints } from '../../model/fingerprints.ts';
import { MemoryStore } from '../../model/memory-store.ts';
import type { CrawlOptions } from '../../model/options.ts';
import type { Ports } from '../../model/ports.ts';
import { siteKeyOf } from '../../urls/site.ts';
import { UserError } from '../../util/errors.ts';
import { createCrawl, runCrawl } from '../crawl/run.ts';
import { ERRORS } from './messages.ts';
import { PROTECTED_PAGES, takeFingerprints } from './take.ts';

/** The options of a crawl that also hold while a protected site is read. */
export type PolitenessOptions = Partial<
  Pick<CrawlOptions, 'concurrency' | 'delayMs' | 'timeoutMs' | 'ignoreRobots' | 'external'>
>;

/** Crawls each site among these URLs for its text alone: no probe, no other audience, no link to another site. */
export async function readToProtect(
  urls: string[],
  platform: Omit<Ports, 'store'>,
  { concurrency, delayMs, timeoutMs, ignoreRobots, external }: PolitenessOptions = {},
  controls: Controls = {},
): Promise<Fingerprints[]> {
  const sites: Fingerprints[] = [];
  for (const key of new Set(urls.map(siteKeyOf))) {
    const startUrls = urls.filter((url) => siteKeyOf(url) === key);
    const ports = { ...platform, store: new MemoryStore() };
    await createCrawl(ports, {
      startUrls,
      checks: 'links',
      external: external === 'block' ? 'block' : 'skip',
      maxPages: PROTECTED_PAGES,
      concurrency,
      delayMs,
      timeoutMs,
      ignoreRobots,
    });
    const ending = await runCrawl(ports, controls);
    if (ending.kind === 'interrupted' || ending.kind === 'refused') {
      throw new UserError(ERRORS[ending.kind](startUrls[0] ?? ''));
    }
    sites.push(await takeFingerprints(ports.store));
  }
  return sites;
}
