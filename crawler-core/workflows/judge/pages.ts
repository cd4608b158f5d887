import type { NotJudged } from '../../audits/audit.ts';
import type { RawFinding } from '../../audits/kind-info.ts';
import { KINDS, SEVERITIES } from '../../audits/kinds.ts';
import type { Kind } from '../../model/report.ts';
import { isReplaced } from '../../model/sight.ts';
import { type StoredView, seriesOf } from '../../model/views.ts';
import { is } from '../../profile/link-graph.ts';
import { isTested, loadPageRecords, type PageRecord, scanPageRecords } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { listOf, type ReportDraft } from './draft.ts';

/** Whether the record is a real page of the audited site, and not a redirect or a bot wall. */
const isOwnPage = ({ url, visit, shown }: PageRecord, site: SiteProfile): boolean =>
  site.inScope(url) && !visit.redirect && !isReplaced(visit) && shown.content !== undefined;

/** Whether the page has scripts, and the renders of other pages stood for its own. */
function isLeftToSample(record: PageRecord, site: SiteProfile): boolean {
  const { browser, ending } = site.state;
  if (!browser || ending.kind !== 'finished' || !record.visit.page?.hasScripts) return false;
  return !record.views.some(({ rendered }) => rendered) && isOwnPage(record, site);
}

function viewFieldsOf({ views, visit }: PageRecord, find: string[]): ReportDraft['viewFields'][number] {
  const tested = views.filter((view) => isTested(view) && !view.screenshot);
  const viewsOf = (some: StoredView[]): string[] => [...new Set(some.map(seriesOf))];
  const all = [{ audience: 'visitor' as const, round: 0, at: 0, hops: [], found: visit.found }, ...tested];
  const found = find
    .map((text) => ({ text, views: viewsOf(all.filter((view) => view.found?.includes(text))) }))
    .filter(({ views }) => views.length > 0);
  return { ...(tested.length > 0 && { views: viewsOf(tested) }), ...(found.length > 0 && { found }) };
}

/** 0 is the most severe. */
const levelOf = (kind: Kind, { options }: SiteProfile): number =>
  SEVERITIES.indexOf(options.severities[kind] ?? KINDS[kind].severity);

const hides = (mask: Kind, kind: Kind, site: SiteProfile): boolean =>
  levelOf(mask, site) <= levelOf(kind, site) && !(KINDS[mask].isMissingPage && KINDS[kind].isOfMissingPagesToo);

function keep(each: RawFinding | NotJudged, id: number, { site, skips, findings, findingsByUrl }: ReportDraft): void {
  if (each.kind === 'not-judged') skips.add(each.reason, each.url);
  // A finding about a link needs a link to that very URL. A redirect's target has none, nor has a folder's `404.html`.
  else if (KINDS[each.kind].isOfPage || (is(site.graph, id, 'linked') && !is(site.graph, id, 'unlinked'))) {
    findings.add(each);
    findingsByUrl.set(id, [...(findingsByUrl.get(id) ?? []), each]);
  }
}

/**
 * Runs the page audits. Once a page is found to be a doorway, cloaked or missing, only more severe audits still run.
 */
function judgePage(record: PageRecord, draft: ReportDraft): void {
  const { site, judges } = draft;
  const isOwn = isOwnPage(record, site);
  const masks: RawFinding[] = [];
  const isMasked = (kind: Kind): boolean => masks.some((mask) => hides(mask.kind, kind, site));
  const isNeedless = (each: RawFinding | NotJudged): boolean =>
    masks.some((mask) => each.kind === 'not-judged' || KINDS[mask.kind].explains?.(each, mask));
  for (const judge of judges) {
    if (!judge.page || !(isOwn || judge.unmasks) || judge.kinds.every(isMasked)) continue;
    for (const each of listOf(judge.page(record, site)).filter((result) => !isNeedless(result))) {
      keep(each, record.id, draft);
      if (each.kind !== 'not-judged' && judge.unmasks) masks.push(each);
    }
  }
}

/** Call this before `judgeTargets`, which stores what this finds about each page's views. */
export async function judgePages(draft: ReportDraft): Promise<void> {
  const { site, viewFields, inventory } = draft;
  for (const judge of draft.judges) await judge.begin?.();
  // Nearly every page has the same views, so equal objects are shared to save memory.
  const usual = new Map<string, ReportDraft['viewFields'][number]>();
  for await (const record of scanPageRecords(draft.store)) {
    const { id } = record;
    if (site.graph.depth[id] === -1) continue;
    const fields = viewFieldsOf(record, site.options.find);
    const key = JSON.stringify(fields);
    if (!usual.has(key)) usual.set(key, fields);
    viewFields[id] = usual.get(key);
    if (isOwnPage(record, site)) inventory.addForms(record);
    if (isLeftToSample(record, site)) draft.skips.add('sampled-renders', record.url);
    judgePage(record, draft);
  }
}

/** Collects the findings of the audits that compare pages with each other. */
export async function judgeSite({ store, judges, skips, findings }: ReportDraft): Promise<void> {
  const load = async (ids: number[]): Promise<PageRecord[]> => loadPageRecords(store, await store.get('visits', ids));
  for (const judge of judges) {
    for (const each of listOf(await judge.end?.(load))) {
      if (each.kind === 'not-judged') skips.add(each.reason, each.url);
      else findings.add(each);
    }
  }
}
