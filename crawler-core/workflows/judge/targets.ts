import type { Site } from '../../audits/audit.ts';
import type { RawFinding } from '../../audits/kind-info.ts';
import { KINDS } from '../../audits/kinds.ts';
import { isOpaqueFile } from '../../crawl/frontier/admission.ts';
import type { Indexability, Obstacle, Page } from '../../model/report.ts';
import { obstacleAt } from '../../model/sight.ts';
import type { SkipReason } from '../../model/skip-reasons.ts';
import { byId, scan, type Tables, type Visit } from '../../model/tables.ts';
import { indexabilityOf } from '../../profile/indexability.ts';
import { is, isOpened } from '../../profile/link-graph.ts';
import { isUnreached } from '../../profile/offline.ts';
import { rankPages } from '../../profile/rank.ts';
import { hopsOf, loadTargets, obstacleOf, statusOf, type Target } from '../../profile/targets.ts';
import { rewritten } from '../../urls/scope/rewrite.ts';
import { listOf, type ReportDraft } from './draft.ts';
import type { BehindMissingPages } from './missing-pages.ts';

interface Measures {
  rank: Float64Array;
  /** `linksIn` is by the URL as linked. `isLinkedTo` is by the page where a link's redirects end. */
  linksIn: Int32Array;
  isLinkedTo: Uint8Array;
}

function measure({ site: { graph, linksIn } }: ReportDraft): Measures {
  const isLinkedTo = new Uint8Array(linksIn.length);
  for (const [id, count] of linksIn.entries())
    if (count > 0 || graph.depth[id] === 0) isLinkedTo[graph.end[id] ?? 0] = 1;
  return { rank: rankPages(graph), linksIn, isLinkedTo };
}

/** Rounds away floating-point differences that depend on the order of the responses. */
const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));

function indexabilityAt(id: number, target: Target, { site, findingsByUrl }: ReportDraft): Indexability | undefined {
  const [visit] = target.chain;
  const { graph } = site;
  if (!visit || is(graph, id, 'outside') || !isOpened(graph, id)) return undefined;
  // A slide show's refresh is no redirect, and the end of its chain says so.
  const indexability = indexabilityOf(target.chain.length === 1 ? target.end : visit, site);
  const isMissing = findingsByUrl.get(id)?.some(({ kind }) => KINDS[kind].isMissingPage);
  return isMissing && indexability !== 'error' && indexability !== 'redirect' && visit.outcome === 'answered'
    ? 'soft-404'
    : indexability;
}

function pageOf(id: number, target: Target, draft: ReportDraft, { rank, linksIn, isLinkedTo }: Measures): Page {
  const { site, viewFields, families } = draft;
  const { url, end, finalUrl, chain } = target;
  const { graph, options } = site;
  const answer = end.outcome === 'answered' ? end : undefined;
  const canonical = answer?.page?.canonical && rewritten(answer.page.canonical, options);
  const isOrphan = is(graph, id, 'listed') && is(graph, end.id, 'ownPage') && !isLinkedTo[end.id];
  return {
    url,
    status: statusOf(end),
    finalUrl,
    depth: graph.depth[id] ?? 0,
    contentType: answer?.contentType ?? null,
    title: answer?.page?.title || null,
    inScope: !is(graph, id, 'outside'),
    ms: answer && chain.reduce((sum, visit) => sum + (visit.outcome === 'answered' ? visit.ms : 0), 0),
    hops: finalUrl === url && chain.length === 1 ? undefined : hopsOf(target),
    linksIn: linksIn[id] ?? 0,
    rank: is(graph, end.id, 'ownPage') ? rounded(rank[end.id] ?? 0, 7) : undefined,
    orphan: isOrphan || undefined,
    inTrap: (end.outcome === 'answered' && families.isInsideTrap(end)) || undefined,
    noindex: answer?.page?.noindex || answer?.disallowed || is(graph, id, 'disallowed') || undefined,
    canonical: canonical === finalUrl ? undefined : canonical,
    indexability: indexabilityAt(id, target, draft),
    relevance: answer?.relevance && rounded(answer.relevance, 2),
    found: answer?.found?.map((text) => ({ text, views: ['visitor'] })),
    unseen: obstacleOf(target) !== undefined || answer?.cut === 'unknown-encoding' || undefined,
    ...viewFields[id],
  };
}

const UNSEEN_BECAUSE: Record<Obstacle, SkipReason> = {
  login: 'behind-login',
  wall: 'behind-wall',
  outage: 'page-failed',
  offline: 'offline',
  scripts: 'empty-shell',
};

/** Why a page that the crawl meant to read was not seen. For `check`, an error status is a result and not a gap. */
function whyUnseen(id: number, target: Target, { graph, options }: Site): SkipReason | undefined {
  const isPage = (is(graph, id, 'visited') || is(graph, id, 'listed')) && !isOpaqueFile(target.url);
  const obstacle = isPage && !is(graph, id, 'outside') ? obstacleOf(target) : undefined;
  if (!obstacle || (obstacle !== 'login' && is(graph, target.end.id, 'outside'))) return undefined;
  return options.mode === 'crawl' || obstacle === 'login' || obstacle === 'wall' ? UNSEEN_BECAUSE[obstacle] : undefined;
}

/** Whether a visit counts as a page in the summary. A login page that is reached only by redirects does not. */
function isSeenPage(visit: Visit, { graph, options }: Site, since: number): boolean {
  if (visit.outcome !== 'answered' || !visit.page || visit.at < since || (!visit.redirect && obstacleAt(visit)))
    return false;
  const isFollowed = options.scope === 'any' || !is(graph, visit.id, 'outside');
  return isFollowed && (!visit.page.isLogin || is(graph, visit.id, 'linked'));
}

function judgeTarget(id: number, target: Target, { site, judges, skips, findingsByUrl }: ReportDraft): RawFinding[] {
  if (is(site.graph, id, 'tool')) return [];
  if (obstacleOf(target) === 'offline' || (site.graph.wasOffline && isUnreached(target.end))) {
    skips.add('offline', target.url);
    return [];
  }
  const found: RawFinding[] = [];
  let unseen = whyUnseen(id, target, site);
  for (const each of judges.flatMap((judge) => listOf(judge.target?.(target)))) {
    if (each.kind === 'not-judged') skips.add(each.reason, each.url);
    // An earlier finding already explains this response, so nothing is added.
    else if (findingsByUrl.get(id)?.some((mask) => KINDS[mask.kind].explains?.(each, mask))) unseen = undefined;
    else found.push(each);
  }
  if (unseen) skips.add(unseen, target.url);
  return found.filter((each) => !found.some((other) => other !== each && KINDS[other.kind].explains?.(each, other)));
}

/**
 * Judges each URL by its responses, and stores the report's pages. Pages fetched before `since` do not count as seen.
 */
export async function judgeTargets(
  draft: ReportDraft,
  since: number,
  behind: BehindMissingPages,
): Promise<{ urls: number; pages: number }> {
  const { store, site, skips, findingsByUrl, inventory } = draft;
  const { graph } = site;
  const measures = measure(draft);
  const counts = { urls: 0, pages: 0 };
  for await (const stored of scan(store, 'visits')) {
    const visits = stored.filter(({ id }) => graph.depth[id] !== -1);
    for (const visit of visits) {
      inventory.addVisit(visit);
      if (isSeenPage(visit, site, since)) counts.pages++;
      if (visit.outcome === 'skipped') skips.add(visit.reason, visit.url);
      if (visit.outcome === 'answered' && visit.cut && !is(graph, visit.id, 'outside')) skips.add(visit.cut, visit.url);
    }
    const linked = visits.filter((visit) => is(graph, visit.id, 'linked') && visit.outcome !== 'skipped');
    const rows: Tables['pages'][] = [];
    for (const [id, target] of await loadTargets(store, linked)) {
      const found = judgeTarget(id, target, draft);
      if (found.length > 0) findingsByUrl.set(id, [...(findingsByUrl.get(id) ?? []), ...found]);
      if (target.chain[0]?.outcome === 'malformed') continue;
      // A page that is reached only by redirects has no row of its own, so the redirect's row holds its links.
      const links = graph.links.of(is(graph, target.end.id, 'linked') ? id : target.end.id);
      const page = pageOf(id, target, draft, measures);
      if (behind.ids.has(id)) page.behindSoft404 = true;
      rows.push({ id: page.url, urlId: id, page, targets: links.length > 0 ? Array.from(links) : undefined });
    }
    await store.write({ pages: byId(rows) });
    counts.urls += rows.length;
  }
  return counts;
}
