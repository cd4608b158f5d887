/** Tests some findings of a stored crawl again. The crawl is history, and stays as it is. */

import { KINDS } from '../../audits/kinds.ts';
import { OverlayStore } from '../../model/overlay-store.ts';
import type { Ports } from '../../model/ports.ts';
import type { Finding, Skipped } from '../../model/report.ts';
import { obstacleAt } from '../../model/sight.ts';
import type { Visit } from '../../model/tables.ts';
import { pagesBehind, readCompared } from '../../report/baseline.ts';
import { linkingPagesOf, urlsBehind } from '../../report/changes.ts';
import type { ComparableReport } from '../../report/read.ts';
import { Retest } from '../../report/retest.ts';
import type { SightCause } from '../../report/sight.ts';
import { splitFragment } from '../../urls/web-url.ts';
import { writeReport } from '../judge/write-report.ts';
import { RecheckRequests } from './requests.ts';

export type Rechecked =
  | { outcome: 'fixed' | 'present' }
  /** With `other`, it takes a whole crawl to tell. */
  | { outcome: 'untested'; cause: SightCause };

/** A footer's link is on every page. The first few settle it, unless they have lost the link and its target is dead. */
const FIRST_LINKING_PAGES = 3;

function firstUrlsOf(finding: Finding): string[] {
  const { kind, url, related } = finding;
  const linking = linkingPagesOf(finding);
  const { isOfPage, relatesCopies, needsRelated } = KINDS[kind];
  const others = relatesCopies || needsRelated ? related : related.filter((each) => !linking.has(each));
  return [url, splitFragment(url)[0], ...others, ...(isOfPage ? [] : [...linking].slice(0, FIRST_LINKING_PAGES))];
}

/** A report names only the first URLs that it skipped. Here it is known which of those that matter were skipped. */
function exactGaps(listed: Skipped[], visits: Visit[]): Skipped[] {
  const own = visits.flatMap((visit) => {
    const reason = visit.outcome === 'skipped' ? visit.reason : visit.outcome === 'answered' && visit.cut;
    return reason ? { reason, message: '', samples: [visit.url] } : [];
  });
  return [...listed, ...own].map((gap) => ({ ...gap, count: gap.samples.length }));
}

/** The finding as it is now. A dead link that has turned into a soft 404 is as dead as it was. */
function successorOf(finding: Finding, { findings, ignored }: ComparableReport): Finding | undefined {
  const { isDeadLink, isInconclusive } = KINDS[finding.kind];
  const isSame = ({ id, kind, url }: Finding): boolean =>
    id === finding.id || Boolean((isDeadLink || isInconclusive) && KINDS[kind].isDeadLink && url === finding.url);
  return findings.find(isSame) ?? ignored.find(isSame);
}

/** Judges the copy. A finding is left out if its link is known only from pages that were not requested again. */
async function judge(
  { store }: Ports,
  before: ComparableReport,
  findings: Finding[],
  { asked }: RecheckRequests,
): Promise<Map<string, Rechecked>> {
  await writeReport(store);
  const after = await readCompared(store);
  const visits = await store.get('visits', [...asked.keys()]);
  const fresh = new Map(visits.map((visit) => [visit.url, visit]));
  const coverage = { ...after.coverage, skipped: exactGaps(after.coverage.skipped, visits) };
  const retest = new Retest(before, { ...after, coverage }, await pagesBehind(store, findings));

  function outcomeOf(finding: Finding): Rechecked | undefined {
    const successor = successorOf(finding, after);
    if (!successor && retest.provesFixed(finding)) return { outcome: 'fixed' };
    if (successor) {
      const pages = [...linkingPagesOf(successor)];
      const isSeen = KINDS[finding.kind].isOfPage || pages.length === 0 || pages.some((page) => fresh.has(page));
      return isSeen ? { outcome: 'present' } : undefined;
    }
    const [cause = 'other'] = urlsBehind(finding).flatMap((url) => {
      const visit = fresh.get(url);
      return (visit && obstacleAt(visit)) ?? [];
    });
    return { outcome: 'untested', cause };
  }
  return new Map(findings.flatMap((finding) => [outcomeOf(finding) ?? []].flat().map((each) => [finding.id, each])));
}

/** Requests what lies behind the findings with these ids, and nothing else. Returns the outcome for each id. */
export async function recheckFindings(
  platform: Ports,
  ids: string[],
  signal?: AbortSignal,
): Promise<Map<string, Rechecked>> {
  const ports = { ...platform, store: new OverlayStore(platform.store) };
  const before = await readCompared(platform.store);
  const wanted = new Set(ids);
  const chosen = [...before.findings, ...before.ignored].filter(({ id }) => wanted.has(id));
  const outcomes = new Map<string, Rechecked>();
  const requests = new RecheckRequests(ports, signal);
  let open = chosen.filter(({ kind }) => KINDS[kind].proof !== 'whole-crawl');
  let cause: SightCause = 'other';
  await requests.prepare(open);
  for (const urlsOf of [firstUrlsOf, urlsBehind]) {
    if (open.length === 0) break;
    const ending = await requests.request(open.flatMap(urlsOf));
    if (ending.kind !== 'finished') {
      cause = ending.kind === 'refused' ? (ending.cause ?? 'wall') : 'stopped';
      break;
    }
    for (const [id, outcome] of await judge(ports, before, open, requests)) outcomes.set(id, outcome);
    open = open.filter(({ id }) => !outcomes.has(id));
  }
  return new Map(chosen.map(({ id }) => [id, outcomes.get(id) ?? { outcome: 'untested', cause }]));
}
