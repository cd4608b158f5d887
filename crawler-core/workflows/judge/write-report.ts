import { auditsFor } from '../../audits/all.ts';
import type { Audit } from '../../audits/audit.ts';
import { KINDS, kindsOf } from '../../audits/kinds.ts';
import { type CrawlOptions, isInFolder, type Judging } from '../../model/options.ts';
import type { Finding, Summary } from '../../model/report.ts';
import { loadCrawl } from '../../model/stored-crawl.ts';
import { byId, type Store, scan } from '../../model/tables.ts';
import { Families } from '../../model/trap-families.ts';
import { Editions } from '../../profile/editions.ts';
import { loadLinkGraph } from '../../profile/link-graph.ts';
import { countLinksIn } from '../../profile/rank.ts';
import { loadProfile } from '../../profile/site.ts';
import { readPages } from '../../report/read.ts';
import { storeFindings } from '../../report/rules.ts';
import { unseenOf } from '../../report/sight.ts';
import { SkipTally } from './coverage.ts';
import type { ReportDraft } from './draft.ts';
import { FindingSet } from './findings.ts';
import { groupFindings } from './groups.ts';
import { InventoryBuilder } from './inventory.ts';
import { judgeLinks } from './links.ts';
import { findBehindMissingPages } from './missing-pages.ts';
import { withoutOverlaps } from './overlaps.ts';
import { judgePages, judgeSite } from './pages.ts';
import { suggestPages } from './suggestions.ts';
import { judgeTargets } from './targets.ts';
import { endingOf } from './unreadable.ts';

/** Adds crawl-wide gaps and unfinished tasks to the coverage. `crawled` is the options that the crawl ran with. */
async function noteWhatWasNotTested(
  { store, site, skips }: ReportDraft,
  audits: Audit[],
  crawled: CrawlOptions,
): Promise<void> {
  const { options, state } = site;
  const [start = ''] = options.startUrls;
  // Markdown files have no scripts, and are the same for everyone.
  const hasHtml = isInFolder(start)
    ? [...site.sections.values()].some(({ members }) => members.some(({ content }) => content))
    : state.counts.pages > 0;
  const detects = options.checks === 'all' && options.expect !== 'moved' && (hasHtml || options.expect);
  if (!state.browser && (detects || state.browserProblem))
    skips.add(options.render === 'off' ? 'render-off' : 'no-browser', start);
  if (detects && !options.hasProxy) skips.add('no-proxy', start);
  if (audits.some((audit) => audit.planner && audit.kinds.every((kind) => crawled.disabled.includes(kind))))
    skips.add('not-gathered', start);
  for await (const tasks of scan(store, 'tasks')) {
    for (const { url } of tasks) skips.add(state.ending.kind === 'page-limit' ? 'max-pages' : 'unfinished', url);
  }
}

/** Judges the stored crawl as it stands, and stores its report. Makes no request. */
export async function writeReport(store: Store, judging: Judging = {}): Promise<Summary> {
  const { settings, state, scope } = await loadCrawl(store);
  const options = { ...settings.options, ...judging };
  for (const table of ['overview', 'pages'] as const) await store.clear(table);
  const kinds = kindsOf(options);
  const audits = auditsFor(kinds);
  const readsPages = options.checks === 'all';
  const profile = await loadProfile(store, { options, state, scope, kinds }, readsPages);
  const graph = await loadLinkGraph(store);
  const site = { ...profile, graph, linksIn: countLinksIn(graph), editions: new Editions(profile) };
  if (readsPages) await site.editions.addSitemaps(store);
  const draft: ReportDraft = {
    store,
    site,
    judges: audits.map((audit) => ({ ...audit, ...audit.judge(site) })),
    families: new Families(state.traps, scope),
    findings: new FindingSet(kinds),
    skips: new SkipTally(),
    inventory: new InventoryBuilder(site),
    findingsByUrl: new Map(),
    viewFields: [],
  };

  if (readsPages) await judgePages(draft);
  const behind = await findBehindMissingPages(draft);
  await judgeSite(draft);
  const { urls, pages } = await judgeTargets(draft, state.isRecrawl ? state.startedAt : 0, behind);
  await judgeLinks(draft, behind);
  const ending = await endingOf(store, { options, state, urls, pages });
  // If an obstacle hid every page, the ending says so, and no link is blamed for it.
  const isAboutObstacle = ({ kind }: Finding): boolean =>
    ending.kind === 'unreadable' &&
    ending.cause !== undefined &&
    Boolean(KINDS[kind].isInconclusive || KINDS[kind].isDeadLink);
  const findings = withoutOverlaps(draft.findings.list()).filter(
    (finding) => behind.keeps(finding) && !isAboutObstacle(finding),
  );
  groupFindings(findings, draft.judges);
  await suggestPages(findings, site, readPages(store));

  await noteWhatWasNotTested(draft, audits, settings.options);

  const summary = await storeFindings(store, findings, options, {
    startUrls: options.startUrls,
    startedAt: new Date(state.startedAt).toISOString(),
    seconds: Math.round(state.elapsedMs / 100) / 10,
    ending,
    urls,
    pages: ending.kind === 'unreadable' ? 0 : pages,
    kinds,
  });
  const skipped = draft.skips.list({ 'no-browser': state.browserProblem });
  const complete = ending.kind === 'finished' && unseenOf(skipped).length === 0;
  const inventory = draft.inventory.finish(state);
  await store.write({
    overview: byId([{ id: 'crawl' as const, summary, coverage: { complete, skipped }, inventory }]),
  });
  return summary;
}
