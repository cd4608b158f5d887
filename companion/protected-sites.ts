/** Turns what `--protect` names, sites and files, into fingerprints. */
import type { Controls } from '../crawler-core/crawl/index.ts';
import type { CrawlOptions, Fingerprints, Ports } from '../crawler-core/model/index.ts';
import {
  MAX_FILE_BYTES,
  type PolitenessOptions,
  readFingerprintFile,
  readToProtect,
  withSchemes,
} from '../crawler-core/workflows/index.ts';
import { kindAt } from './folder/files.ts';
import { readWhole } from './input/text.ts';

/** Tells a fingerprint file from a site. A folder named like a site, such as a mirror, is not a file. */
const namesFile = (source: string): boolean =>
  !/^https?:/i.test(source) && (/^[./\\]|\.json$/i.test(source) || kindAt(source) === 'file');

export async function loadProtected(
  sources: string[],
  { render, ...politeness }: PolitenessOptions & Partial<Pick<CrawlOptions, 'render'>>,
  platform: Omit<Ports, 'store'>,
  controls: Controls,
): Promise<Fingerprints[]> {
  const stored = sources
    .filter(namesFile)
    .flatMap((path) => readFingerprintFile(readWhole(path, MAX_FILE_BYTES), path));
  const urls = await withSchemes(
    sources.filter((source) => !namesFile(source)),
    platform.transport,
  );
  const renderer = render === 'off' ? undefined : platform.renderer;
  return [...stored, ...(await readToProtect(urls, { ...platform, renderer }, politeness, controls))];
}
