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
import type { Finding, Kind, Summary } from './types.ts';
import { endingOf } from './unreadable.ts';

const NEED_REQUESTS: Kind[] = ['soft-404', 'cloaking', 'hidden-text', 'doorway'];

/** Judges the stored crawl as it stands, and stores its report. Makes no request. */
export async function writeReport(store: Store, judging: Judging = {}): Promise<Summary> {
  const { settings, state, scope } = await loadCrawl(store);
  const options = { ...settings.options, ...judging };
  const { startUrls } = options;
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
  const { urls, pages } = await judgeTargets(draft, state.isRecrawl ? state.startedAt : 0);
  await judgeLinks(draft);
  const ending = await endingOf(store, { options, state, urls, pages });
  // What kept the crawl from every page is the ending, and no fault of a link.
  const isAboutObstacle = ({ kind }: Finding): boolean =>
    ending.kind === 'unreadable' && ending.cause !== undefined && (kind === 'unverified' || kind === 'broken-link');
  const findings = draft.findings.list().filter((finding) => !isAboutObstacle(finding));
  await suggestPages(findings, site.inScope, readPages(store));

  const [start = ''] = startUrls;
  const detects = options.checks === 'all' && (state.counts.pages > 0 || options.expect);
  if (!state.browser && (detects || state.browserProblem))
    draft.skips.add(options.render === 'off' ? 'render-off' : 'no-browser', start);
  if (detects && !options.hasProxy) draft.skips.add('no-proxy', start);
  if (kindsOf(options).some((kind) => NEED_REQUESTS.includes(kind) && settings.options.disabled.includes(kind)))
    draft.skips.add('not-gathered', start);
  for await (const tasks of scan(store, 'tasks')) {
    for (const { url } of tasks) draft.skips.add(state.ending.kind === 'page-limit' ? 'max-pages' : 'unfinished', url);
  }

  const summary: Summary = {
    startUrls,
    startedAt: new Date(state.startedAt).toISOString(),
    seconds: Math.round(state.elapsedMs / 100) / 10,
    ending,
    urls,
    pages: ending.kind === 'unreadable' ? 0 : pages,
    findings: await storeFindings(store, findings, options),
    kinds: kindsOf(options),
  };
  const skipped = draft.skips.list({
    'no-browser':
      state.browserProblem &&
      `Not rendered, so what scripts add, hide or redirect to was not seen. ${state.browserProblem}`,
  });
  const complete = ending.kind === 'finished' && unseenOf(skipped).length === 0;
  const inventory = draft.inventory.finish(state);
  await store.write({
    overview: byId([{ id: 'crawl' as const, summary, coverage: { complete, skipped }, inventory }]),
  });
  return summary;
}
