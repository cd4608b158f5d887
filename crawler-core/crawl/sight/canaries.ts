/** A canary is a page that was fine. It is requested again to learn whether its site still serves its real pages. */
import type { Obstacle } from '../../model/report.ts';
import type { ResponseSummary } from '../../model/tables.ts';
import { areAlike, isError, isPlainPage, isSamePage } from './summary.ts';

export interface Canary {
  url: string;
  /** Its earlier response. Absent if any response will do, and in crawls stored by earlier releases. */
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
 * Picks canaries that differ from each other and from the suspect response, `doubted`. Those with the most similar URL
 * go first, as a login or an outage may cover only a part of the site.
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

/** Drops the latest run of similar pages, which may all be a stand-in: a block or error page served for any URL. */
function withoutLatest(known: Canary[]): Canary[] {
  const latest = known.at(-1)?.summary;
  const lastOther = known.findLastIndex(({ summary }) => !summary || !latest?.page || !areAlike(summary, latest));
  return known.slice(0, Math.max(0, lastOther) + 1);
}

/** Responses arrive out of order, so a page counts as real only if a later request returned a different page. */
function isProved(canary: Canary, known: Canary[]): boolean {
  const { endedAt } = canary;
  return (
    endedAt === undefined || known.some((later) => (later.startedAt ?? 0) >= endedAt && !answeredAlike(canary, later))
  );
}

/** The canaries that a check requests, in order. */
export function pickCanaries(known: Canary[], doubted: Canary | undefined, doubtsLogin: boolean): Canary[] {
  // A recent page may be the one that signed the crawler out, so a login is tested on the oldest canaries.
  if (doubtsLogin) return pickNearest(withoutLatest(known), MAX_PER_CHECK.forLogin, doubted);
  // The latest proved canaries go first, as a single unchanged canary ends the check.
  const latest = withoutLatest(known).toReversed();
  const proved = latest.filter((canary) => isProved(canary, known));
  const picked = [proved, latest].flatMap((canaries) => pickNearest(canaries, MAX_PER_CHECK.usual, doubted));
  return [...new Set(picked)].slice(0, MAX_PER_CHECK.usual);
}

export const isUnchanged = ({ canary, summary }: CanaryAnswer): boolean =>
  canary.summary?.page && summary.status !== 304 ? isSamePage(canary.summary, summary) : isPlainPage(summary);

export const nowAsksForLogin = ({ canary, summary }: CanaryAnswer): boolean =>
  summary.obstacle === 'login' || (summary.page?.isLogin === true && !canary.summary?.page?.isLogin);

/**
 * Returns what blocks the site, if anything, once every canary has been requested. One page may change or break by
 * itself, so all canaries must fail, or they must now return the same response.
 */
export function obstacleShownBy(answers: CanaryAnswer[], doubted: ResponseSummary | undefined): Obstacle | undefined {
  const [first, second] = answers;
  if (!first) return undefined;
  // If the first canary now looks like the second, the second was a block or error page all along.
  const haveMerged = second && !isUnchanged(first) && areAlike(first.summary, second.summary);
  if (answers.some(isUnchanged) && !haveMerged) return undefined;
  const other = second?.summary ?? doubted;
  const giveOneResponse = other !== undefined && areAlike(first.summary, other);
  if (!giveOneResponse && !answers.every(({ summary }) => isError(summary))) return undefined;
  return nowAsksForLogin(first) ? 'login' : (first.summary.obstacle ?? 'outage');
}
