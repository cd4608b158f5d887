/** Turns what `--protect` names, sites and files, into fingerprints. */
import { statSync } from 'node:fs';
import type { Controls } from '../crawler-core/crawl/index.ts';
import type { CrawlOptions, Fingerprints, Ports } from '../crawler-core/model/index.ts';
import {
  MAX_FILE_BYTES,
  type PolitenessOptions,
  readFingerprintFile,
  readToProtect,
  withSchemes,
} from '../crawler-core/workflows/index.ts';
import { readWhole } from './input/whole-file.ts';

/** A folder that is named like a site, as a mirror's is, does not count. */
function namesFile(source: string): boolean {
  if (/^https?:/i.test(source)) return false;
  if (/^[./\\]|\.json$/i.test(source)) return true;
  try {
    return statSync(source).isFile();
  } catch {
    return false;
  }
}

export async function loadProtected(
  sources: string[],
  { render, ...manners }: PolitenessOptions & Partial<Pick<CrawlOptions, 'render'>>,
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
  return [...stored, ...(await readToProtect(urls, { ...platform, renderer }, manners, controls))];
}
