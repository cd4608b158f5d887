/** Remembers between runs which outside links were fine. It holds hashes, since an address may hold a secret. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { type CrawlInput, loadCrawl, type Store } from '../crawler-core/model/index.ts';
import { judgeOutsideLinks } from '../crawler-core/workflows/index.ts';
import { fileError } from './file-error.ts';
import { MIB, readWhole } from './input/text.ts';
import { writeWhole } from './write-whole.ts';

export interface LinkCache {
  wasFine(link: string): boolean;
  /** Adds what a finished crawl found. */
  update(store: Store): Promise<void>;
}

const HASH_LENGTH = 24;
/** Only the newest entries are kept. */
const MAX_ENTRIES = 500_000;
const MAX_BYTES = 32 * MIB;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, HASH_LENGTH);

/** A line is a hash and the time of its check. Any other line is passed over, so a damaged cache only costs requests. */
function readEntries(path: string): Map<string, number> {
  const lines = existsSync(path) ? [...readWhole(path, MAX_BYTES).matchAll(/^(\w+) (\d+)$/gm)] : [];
  return new Map(lines.map(([, hash = '', time]) => [hash, Number(time)]));
}

/** A link that passes some checks may fail others, so each set of checks has a file of its own. */
export function openLinkCache(maxAgeMs: number, { checks = 'all', disabled = [] }: CrawlInput): LinkCache {
  const path = join(envPaths('linksift', { suffix: '' }).cache, 'links', hashOf(`${checks} ${disabled}`));
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw fileError(error, `Cannot keep the cache in ${dirname(path)}`);
  }
  const now = Date.now();
  const entries = readEntries(path);
  return {
    wasFine(link) {
      const age = now - (entries.get(hashOf(link)) ?? Number.NEGATIVE_INFINITY);
      return age >= 0 && age < maxAgeMs;
    },
    async update(store) {
      const verdicts = await judgeOutsideLinks(store);
      // A resumed crawl may have begun long before this run.
      const { startedAt } = (await loadCrawl(store)).state;
      // Read again, as another run may have written meanwhile.
      const latest = readEntries(path);
      for (const [link, isFine] of verdicts) {
        latest.delete(hashOf(link));
        if (isFine) latest.set(hashOf(link), Math.floor(startedAt));
      }
      await writeWhole(path, [
        [...latest]
          .slice(-MAX_ENTRIES)
          .map(([hash, time]) => `${hash} ${time}\n`)
          .join(''),
      ]);
    },
  };
}
