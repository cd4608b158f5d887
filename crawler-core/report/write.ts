import { CRAWL_AUDITS } from '../audits/index.ts';
import { loadCrawl } from '../crawl/context.ts';
import type { Judging } from '../crawl/options.ts';
import { Families } from '../crawl/traps/families.ts';
import type { Store } from '../ports.ts';
import { loadLinkGraph } from '../profile/link-graph.ts';
import { loadProfile } from '../profile/site.ts';
import { byId, scan } from '../tables.ts';
import { isWebUrl } from '../urls/web-url.ts';
import { SkipTally } from './coverage.ts';
import type { Draft } from './draft.ts';
import { FindingSet } from './findings.ts';
import { InventoryTaker } from './inventory.ts';
import { judgeLinks } from './judge-links.ts';
import { judgePages } from './judge-pages.ts';
import { judgeTargets } from './judge-targets.ts';
import { kindsOf } from './kinds.ts';
import { readPages } from './read.ts';
import { storeFindings } from './rules.ts';
import { unseenOf } from './sight.ts';
import { suggestPages } from './suggestions.ts';
import type { Ending, Summary } from './types.ts';
import { whyUnreadable } from './unreadable.ts';

/** Judges the stored crawl as it stands, and stores its report. Makes no request. */
export async function writeReport(store: Store, judging: Judging = {}): Promise<Summary> {
  const { settings, state, scope } = await loadCrawl(store);
  const options = { ...settings.options, ...judging };
  const { mode, startUrls } = options;
  for (const table of ['overview', 'pages'] as const) await store.clear(table);
  const site = {
    options,
    inScope: (url: string) => isWebUrl(url) && scope.contains(url),
    graph: await loadLinkGraph(store),
  };
  const draft: Draft = {
    store,
    site,
    families: new Families(state.traps, scope),
    findings: new FindingSet(kindsOf(options)),
    skips: new SkipTally(),
    inventory: new InventoryTaker(site),
    verdicts: new Map(),
    sightings: [],
  };

  if (options.checks === 'all') await judgePages(draft, await loadProfile(store, options, state, scope));
  for (const verdict of CRAWL_AUDITS.flatMap((audit) => audit(state))) draft.findings.add(verdict);
  const urls = await judgeTargets(draft);
  await judgeLinks(draft);
  const findings = draft.findings.list();
  await suggestPages(findings, site.inScope, readPages(store));

  if (options.checks === 'all' && (state.counts.pages > 0 || options.expect)) {
    const [start = ''] = startUrls;
    if (!state.browser) draft.skips.add(options.render === 'off' ? 'render-off' : 'no-browser', start);
    if (!options.hasProxy) draft.skips.add('no-proxy', start);
  }
  for await (const tasks of scan(store, 'tasks')) {
    for (const { url } of tasks) draft.skips.add(state.ending.kind === 'page-limit' ? 'max-pages' : 'unfinished', url);
  }

  // A partition may own none of the hosts.
  const readNothing =
    !options.partition && state.ending.kind === 'finished' && (mode === 'crawl' ? state.counts.pages : urls) === 0;
  const ending: Ending = readNothing ? { kind: 'unreadable', reason: await whyUnreadable(store) } : state.ending;
  const summary: Summary = {
    startUrls,
    startedAt: new Date(state.startedAt).toISOString(),
    seconds: Math.round(state.elapsedMs / 100) / 10,
    ending,
    urls,
    pages: state.counts.pages,
    findings: await storeFindings(store, findings, options),
    kinds: kindsOf(options),
  };
  const skipped = draft.skips.list();
  const complete = ending.kind === 'finished' && unseenOf(skipped).length === 0;
  const inventory = draft.inventory.finish(state);
  await store.write({
    overview: byId([{ id: 'crawl' as const, summary, coverage: { complete, skipped }, inventory }]),
  });
  return summary;
}
