/** The rules of watching a site: when it is crawled, what the user is told, and which crawls are kept. */

import { isDone } from '../../model/ending.ts';
import type { Severity } from '../../model/report.ts';
import type { ComparableReport } from '../../report/read.ts';
import { rowCountsOf, rowsOf } from '../../report/rows.ts';
import { type Sight, type SightCause, sightOf } from '../../report/sight.ts';
import { type Alert, alertsIn, stillStanding } from './alerts.ts';
import { nextBaseline } from './baseline.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
export const PERIODS_MS = { daily: DAY_MS, weekly: 7 * DAY_MS };
export type Period = keyof typeof PERIODS_MS;

/** The wait before a second try, and the least rest between two crawls. */
export const RETRY_MS = 30 * 60 * 1000;
/** How many of its crawls a watch keeps whole, and of how many it keeps the counts. */
export const KEPT_CRAWLS = 10;
export const KEPT_COUNTS = 90;

/** The counts of one crawl. They outlive the crawl itself. */
export interface WatchedCrawl {
  id: number;
  /** In milliseconds since 1970. */
  startedAt: number;
  sight: Sight;
  /** Absent if the crawl did not see the site. */
  rows?: Record<Severity, number>;
  /** Absent if there was nothing to compare with. `notRetested` is absent if every earlier finding was tested again. */
  changes?: { new: number; fixed: number; notRetested?: number };
}

/** Why the site cannot be seen. It lasts until a crawl sees the site again. */
export interface Outage {
  /** `access` means that the browser forbids the requests, and `failed` that the crawl broke down. */
  cause: SightCause | 'access' | 'failed';
  since: number;
  /** One failure may be a deployment or a laptop waking up, so the user is told only after a second. */
  state: 'unconfirmed' | 'unread' | 'read';
}

export interface Watch {
  period: Period;
  dueAt: number;
  /** The newest last. */
  history: WatchedCrawl[];
  alerts: Alert[];
  outage?: Outage;
}

/** However many times were missed, one crawl makes up for them. A time too far ahead means the clock was set back. */
export const isDue = ({ dueAt, period }: Watch, now: number): boolean =>
  now >= dueAt || dueAt - now > PERIODS_MS[period] + DAY_MS;

const nextTimeAfter = (startedAt: number, period: Period, now: number): number =>
  Math.max(startedAt + PERIODS_MS[period], now + RETRY_MS);

/** When the next crawl is due once the user has chosen this period. */
export function dueAtFor({ period, dueAt, history, outage }: Watch, chosen: Period): number {
  const last = history.at(-1);
  return last && chosen !== period && outage?.state !== 'unconfirmed' ? last.startedAt + PERIODS_MS[chosen] : dueAt;
}

/** The number of things that the user has yet to read. */
export const unreadIn = ({ alerts, outage }: Watch): number => alerts.length + Number(outage?.state === 'unread');

function outageAfter({ outage, history }: Watch, cause: Outage['cause'], since: number): Outage {
  // Someone who has just begun to watch is waiting for the answer, and an app without its scripts will not get better.
  const needsNoRetry = history.length === 0 || cause === 'scripts';
  if (!outage) return { cause, since, state: needsNoRetry ? 'unread' : 'unconfirmed' };
  return { ...outage, cause, state: outage.state === 'read' ? 'read' : 'unread' };
}

const lastThatSaw = (history: WatchedCrawl[]): WatchedCrawl[] =>
  history.filter(({ sight }) => sight.extent !== 'none').slice(-KEPT_CRAWLS);

/** Neither tries while offline nor a long outage may crowd out the crawls that saw the site. */
function withCrawl(history: WatchedCrawl[], crawl: WatchedCrawl): WatchedCrawl[] {
  const all = [...history.filter(({ sight }) => sight.extent !== 'none' || sight.cause !== 'offline'), crawl];
  const kept = lastThatSaw(all);
  const oldest = all.length > KEPT_COUNTS ? all.find((each) => !kept.includes(each)) : undefined;
  return all.filter((each) => each !== oldest);
}

export interface EndedCrawl {
  id: number;
  startedAt: number;
  /** Compared with the baseline, if there is one. Absent if the crawl broke down. */
  report?: ComparableReport;
}

/** The watch and its baseline after a crawl has ended. */
export function recordCrawl(
  watch: Watch,
  baseline: ComparableReport | undefined,
  { id, startedAt, report }: EndedCrawl,
  now: number,
): { watch: Watch; baseline: ComparableReport | undefined } {
  const sight: Sight = report ? sightOf(report) : { extent: 'none', cause: 'other' };
  const isFinished = report !== undefined && isDone(report.summary.ending) && sight.extent !== 'none';
  const cause = sight.extent === 'all' ? undefined : sight.cause;
  // Neither the user's own network nor their Stop button says anything about the site.
  const isOwnDoing = cause === 'offline' || cause === 'stopped';
  let outage = isFinished ? undefined : watch.outage;
  if (cause && !isFinished && !isOwnDoing) outage = outageAfter(watch, report ? cause : 'failed', startedAt);
  const retries = cause !== 'stopped' && !isFinished && (cause === 'offline' || outage?.state === 'unconfirmed');
  const dueAt = retries ? now + RETRY_MS : nextTimeAfter(startedAt, watch.period, now);
  const recorded = (counts: Partial<WatchedCrawl>): Watch => ({
    ...watch,
    outage,
    dueAt,
    history: withCrawl(watch.history, { id, startedAt, sight, ...counts }),
  });
  if (!report || sight.extent === 'none') return { watch: recorded({}), baseline };
  const rows = rowCountsOf(report.summary);
  // A first crawl that was cut off is no baseline, as the rest of the site's old faults would then be news.
  if (!baseline)
    return { watch: recorded({ rows }), baseline: isFinished ? nextBaseline(baseline, report) : undefined };

  const next = nextBaseline(baseline, report);
  const fresh = alertsIn(report, id);
  const keys = new Set(fresh.map(({ key }) => key));
  const older = stillStanding(watch.alerts, report, next.findings, id).filter(({ key }) => !keys.has(key));
  const countRows = (past: { id: string }[] = []): number => {
    const ids = new Set(past.map((finding) => finding.id));
    return rowsOf(baseline.findings.filter((finding) => ids.has(finding.id))).length;
  };
  const changes = {
    new: fresh.length,
    fixed: countRows(report.changes?.fixed),
    notRetested: countRows(report.changes?.notRetested) || undefined,
  };
  return {
    watch: { ...recorded({ rows, changes }), alerts: [...fresh, ...older] },
    baseline: next,
  };
}

/** The crawls whose reports stay: the latest, and the last few that saw the site. An outage thus displaces none. */
export function keptCrawls({ history }: Watch): Set<number> {
  return new Set([...lastThatSaw(history), ...history.slice(-1)].map(({ id }) => id));
}
