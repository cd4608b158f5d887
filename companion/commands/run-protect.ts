import type { Fingerprints } from '../../crawler-core/model/index.ts';
import { isSameSite } from '../../crawler-core/urls/index.ts';
import { counted, printable } from '../../crawler-core/util/index.ts';
import { writeFingerprintFile } from '../../crawler-core/workflows/index.ts';
import { planExports } from '../exports.ts';
import { loadProtected } from '../protected-sites.ts';
import { DIRECT } from '../route.ts';
import { onPlatform } from '../run.ts';
import { startProgressBar } from '../terminal/progress-bar.ts';
import { writeWhole } from '../write-whole.ts';
import type { CrawlFlags } from './crawl-options.ts';
import { optionsFromFlags } from './option-values.ts';

/** Keeps only the last fingerprints of each site, which are the newest. */
const newest = (sites: Fingerprints[]): Fingerprints[] =>
  sites.filter(({ urls: [url = ''] }, index) =>
    sites.slice(index + 1).every(({ urls: [later = ''] }) => !isSameSite(url, later)),
  );

export async function runProtectCommand(sources: string[], flags: CrawlFlags & { out: string }): Promise<void> {
  // This fails before the sites are read if the file cannot be written.
  const out = planExports({ json: flags.out })[0]?.path ?? flags.out;
  const bar = flags.progress ? startProgressBar() : undefined;
  const sites = await onPlatform(DIRECT, (platform) =>
    loadProtected(sources, optionsFromFlags(flags), platform, { onProgress: bar?.update }),
  )
    .then(newest)
    .finally(bar?.stop);

  await writeWhole(out, [writeFingerprintFile(sites)]);
  if (out === '-') return;
  for (const { urls, pages } of sites) console.log(`${printable(urls[0] ?? '')}: ${counted(pages.length, 'page')}`);
  console.log(`Wrote ${printable(out)}`);
}
