/** A canary is a page that was fine. It is requested again to learn whether its site still serves its real pages. */
import type { Obstacle } from '../../model/report.ts';
import type { ResponseSummary } from '../../model/tables.ts';
import { areAlike, isError, isPlainPage } from './summary.ts';

export interface Canary {
  url: string;
  /** What it answered. Absent where any answer will do, and in crawls of earlier releases. */
  summary?: ResponseSummary;
  /** When that request started and ended, if it was made in this run. */
  startedAt?: number;
  endedAt?: number;
}

export interface CanaryAnswer {
  canary: Canary;
  summary: ResponseSummary;
}

const MAX_PER_CHECK = { usual: 2, forLogin: 4 };

const answeredAlike = (a: Canary, b?: Canary): boolean => !!a.summary && !!b?.summary && areAlike(a.summary, b.summary);

export const isDistinct = (a: Canary, b: Canary): boolean => a.url !== b.url && !answeredAlike(a, b);

function commonPrefixLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/**
 * Picks canaries that differ from each other and from the doubted response. Those nearest to its URL go first, as a
 * login or an outage may cover only a part of the site.
 */
function pickNearest(known: Canary[], max: number, doubted?: Canary): Canary[] {
  const nearness = ({ url }: Canary): number => commonPrefixLength(url, doubted?.url ?? '');
  const picked: Canary[] = [];
  for (const canary of known.toSorted((a, b) => nearness(b) - nearness(a))) {
    if (picked.length < max && !answeredAlike(canary, doubted) && picked.every((other) => isDistinct(canary, other)))
      picked.push(canary);
  }
  return picked;
}

/** Leaves out the latest page and its likes. No different page has followed them, so they may be a stand-in. */
function withoutLatest(known: Canary[]): Canary[] {
  const latest = known.at(-1)?.summary;
  const lastOther = known.findLastIndex(({ summary }) => !summary || !latest?.page || !areAlike(summary, latest));
  return known.slice(0, Math.max(0, lastOther) + 1);
}

/** Responses overtake each other, so a page is proved real only by a different page that was requested after it. */
function isProved(canary: Canary, known: Canary[]): boolean {
  const { endedAt } = canary;
  return (
    endedAt === undefined || known.some((later) => (later.startedAt ?? 0) >= endedAt && !answeredAlike(canary, later))
  );
}

/** The canaries that a check requests, in order. */
export function pickCanaries(known: Canary[], doubted: Canary | undefined, doubtsLogin: boolean): Canary[] {
  // A late page may be the one that signed us out, so a login is tested on early ones.
  if (doubtsLogin) return pickNearest(withoutLatest(known), MAX_PER_CHECK.forLogin, doubted);
  // The latest proved canaries go first, as a single unchanged canary ends the check.
  const latest = withoutLatest(known).toReversed();
  const proved = latest.filter((canary) => isProved(canary, known));
  const picked = [proved, latest].flatMap((canaries) => pickNearest(canaries, MAX_PER_CHECK.usual, doubted));
  return [...new Set(picked)].slice(0, MAX_PER_CHECK.usual);
}

export const isUnchanged = ({ canary, summary }: CanaryAnswer): boolean =>
  canary.summary?.page && summary.status !== 304 ? areAlike(canary.summary, summary) : isPlainPage(summary);

export const nowAsksForLogin = ({ canary, summary }: CanaryAnswer): boolean =>
  summary.obstacle === 'login' || (summary.page?.isLogin === true && !canary.summary?.page?.isLogin);

/**
 * What has taken the site's place, once every canary has answered. One page may change or break by itself, so all
 * must fail, or else give one response where they gave several.
 */
export function obstacleShownBy(answers: CanaryAnswer[], doubted: ResponseSummary | undefined): Obstacle | undefined {
  const [first, second] = answers;
  if (!first) return undefined;
  // If the first canary has changed into what the second answers, the second was a stand-in from the start.
  const haveMerged = second && !isUnchanged(first) && areAlike(first.summary, second.summary);
  if (answers.some(isUnchanged) && !haveMerged) return undefined;
  const other = second?.summary ?? doubted;
  const giveOneResponse = other !== undefined && areAlike(first.summary, other);
  if (!giveOneResponse && !answers.every(({ summary }) => isError(summary))) return undefined;
  return nowAsksForLogin(first) ? 'login' : (first.summary.obstacle ?? 'outage');
}
