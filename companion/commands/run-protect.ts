import type { Fingerprints } from '../../crawler-core/model/index.ts';
import { isSameSite } from '../../crawler-core/urls/index.ts';
import { printable } from '../../crawler-core/util/index.ts';
import { writeFingerprintFile } from '../../crawler-core/workflows/index.ts';
import { planExports } from '../exports.ts';
import { loadProtected } from '../protected-sites.ts';
import { DIRECT } from '../route.ts';
import { onPlatform } from '../run.ts';
import { startProgressBar } from '../terminal/progress-bar.ts';
import { counted } from '../terminal/text.ts';
import { writeWhole } from '../write-whole.ts';
import type { CrawlFlags } from './crawl-options.ts';

/** A site that was read again replaces its older fingerprints, which come first. */
const newest = (sites: Fingerprints[]): Fingerprints[] =>
  sites.filter(({ urls: [url = ''] }, index) =>
    sites.slice(index + 1).every(({ urls: [later = ''] }) => !isSameSite(url, later)),
  );

export async function runProtectCommand(sources: string[], flags: CrawlFlags & { out: string }): Promise<void> {
  const { delay, timeout, progress } = flags;
  // Finds out before the sites are read that the file cannot be written.
  const out = planExports({ json: flags.out })[0]?.path ?? flags.out;
  const manners = { ...flags, delayMs: delay, timeoutMs: timeout && Math.ceil(timeout * 1000) };
  const bar = progress ? startProgressBar() : undefined;
  const sites = await onPlatform(DIRECT, (platform) =>
    loadProtected(sources, manners, platform, { onProgress: bar?.update }),
  )
    .then(newest)
    .finally(bar?.stop);

  await writeWhole(out, [writeFingerprintFile(sites)]);
  if (out === '-') return;
  for (const { urls, pages } of sites) console.log(`${printable(urls[0] ?? '')}: ${counted(pages.length, 'page')}`);
  console.log(`Wrote ${printable(out)}`);
}
