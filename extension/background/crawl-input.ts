import type { CrawlInput, Credentials } from '../../crawler-core/model/index.ts';
import { type ComparableReport, readCompared, retestsOf } from '../../crawler-core/report/index.ts';
import { listsOf } from '../../crawler-core/workflows/index.ts';
import { type CrawlEntry, canBeBaseline, crawls } from '../catalogue.ts';
import { readGeneralOptions, readSiteOptions } from '../crawl-settings.ts';
import { withStore } from '../dexie-store.ts';
import { readSettings } from '../links/database.ts';
import { protectedSites } from '../protected-sites.ts';
import { baselines, watchBehind } from '../watching/database.ts';

/** A failed crawl is skipped in favour of its own baseline. Returns undefined if the earlier crawl was deleted. */
export async function baselineOf(entry: CrawlEntry): Promise<ComparableReport | undefined> {
  const watch = await watchBehind(entry);
  if (watch) return baselines.get(watch.id);
  const { baseline } = entry;
  const earlier = baseline === undefined ? undefined : await crawls.get(baseline);
  return earlier && (canBeBaseline(earlier) ? withStore(earlier.id, readCompared) : baselineOf(earlier));
}

/** Combines what was chosen in the popup with the user's saved options. */
export async function inputOf(entry: CrawlEntry): Promise<CrawlInput> {
  const { url, scope, maxPages, perTemplate, topic, like, find } = entry;
  const { include, exclude, rewrite, ignore } = await readSiteOptions(url);
  return {
    ...(await readGeneralOptions()),
    ...{ startUrls: [url], scope, maxPages, perTemplate, topic, like, find, include, exclude, rewrite, ignore },
    domains: listsOf(await readSettings()),
    fingerprints: await protectedSites.toArray(),
    retest: retestsOf((await baselineOf(entry))?.findings ?? []),
  };
}

export async function credentialsOf({ url }: CrawlEntry): Promise<Credentials> {
  const { headers = {}, usesLogin } = await readSiteOptions(url);
  return { headers, cookies: [], usesLogin };
}
