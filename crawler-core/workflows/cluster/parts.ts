/** The stored crawls that are to be merged, and whether they belong together. */

import { isDone } from '../../model/ending.ts';
import { ADJUSTABLE_OPTIONS } from '../../model/options.ts';
import { loadCrawl } from '../../model/stored-crawl.ts';
import type { CrawlState, Settings, Store } from '../../model/tables.ts';
import type { Partition } from '../../urls/scope/partition.ts';
import { UserError } from '../../util/errors.ts';

export interface NamedStore {
  name: string;
  store: Store;
}

export interface CrawlPart extends NamedStore {
  settings: Settings;
  state: CrawlState;
  partition: Partition;
}

/** Options that may differ between parts: pace, judging, and what each crawl fetched as it began. */
const MAY_DIFFER = new Set<string>([...ADJUSTABLE_OPTIONS, 'partition', 'fingerprints', 'topicWords']);

async function loadPart({ name, store }: NamedStore): Promise<CrawlPart> {
  const [row] = await store.get('settings', ['crawl']);
  const partition = row?.options.partition;
  if (!partition) throw new UserError(`${name} holds no crawl that was made with --partition.`);
  const { settings, state } = await loadCrawl(store);
  if (!isDone(state.ending)) {
    throw new UserError(`${name} holds an unfinished crawl. Resume it first.`);
  }
  return { name, store, settings, state, partition };
}

function sharedSettingsOf({ settings, partition: { count, pins, foreign } }: CrawlPart): Record<string, unknown> {
  const options = Object.entries(settings.options).filter(([name]) => !MAY_DIFFER.has(name));
  const startUrls = settings.options.startUrls.toSorted();
  return { ...Object.fromEntries(options), startUrls, partitions: count, pin: pins.toSorted(), foreign };
}

/** Checks that the stores hold each partition of one crawl exactly once, and returns them in order. */
export async function loadParts(stores: NamedStore[]): Promise<[CrawlPart, ...CrawlPart[]]> {
  const parts = await Promise.all(stores.map(loadPart));
  const [first, ...others] = parts.sort((a, b) => a.partition.index - b.partition.index);
  if (!first) throw new UserError('Give the stored crawls to merge.');
  const expected = sharedSettingsOf(first);
  for (const other of others) {
    const own = sharedSettingsOf(other);
    const differing = Object.keys({ ...expected, ...own }).find(
      (key) => JSON.stringify(own[key]) !== JSON.stringify(expected[key]),
    );
    if (differing)
      throw new UserError(`${first.name} and ${other.name} are not parts of one crawl: they differ in ${differing}.`);
  }
  const { count } = first.partition;
  for (let index = 1; index <= count; index++) {
    const names = parts.filter(({ partition }) => partition.index === index).map(({ name }) => name);
    if (names.length === 0) throw new UserError(`Partition ${index}/${count} is missing.`);
    if (names.length > 1) throw new UserError(`${names.join(' and ')} hold the same partition, ${index}/${count}.`);
  }
  return [first, ...others];
}
