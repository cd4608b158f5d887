/** A canary is a page that was fine. It is asked for again to learn whether its site still answers as itself. */
import type { Obstacle } from '../../model/report.ts';
import type { Outline } from '../../model/tables.ts';
import { areAlike, isError, isPlainPage } from './summary.ts';

export interface Canary {
  url: string;
  /** What it answered. Absent where any answer will do, and in crawls of earlier releases. */
  outline?: Outline;
  /** Of that answer, if it came in this run. */
  startedAt?: number;
  endedAt?: number;
}

export interface CanaryAnswer {
  canary: Canary;
  outline: Outline;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/**
 * Those that differ from each other and from the answer in doubt. The nearest to its address go first, as a login or
 * an outage may cover only a part of the site.
 */
export function pickCanaries(known: Canary[], most: number, doubted?: Canary): Canary[] {
  const nearness = ({ url }: Canary): number => sharedLength(url, doubted?.url ?? '');
  const differ = (a: Canary, b: Canary | undefined): boolean =>
    !b || (a.url !== b.url && !(a.outline && b.outline && areAlike(a.outline, b.outline)));
  const isUnlikeDoubted = (canary: Canary): boolean => differ(canary, doubted && { ...doubted, url: '' });
  const picked: Canary[] = [];
  for (const canary of known.toSorted((a, b) => nearness(b) - nearness(a))) {
    if (picked.length < most && isUnlikeDoubted(canary) && picked.every((other) => differ(canary, other)))
      picked.push(canary);
  }
  return picked;
}

/** The latest page may be the first of a stand-in's, as no other page has followed it. */
export function withoutUnproved(known: Canary[]): Canary[] {
  const latest = known.at(-1)?.outline;
  const lastProved = known.findLastIndex(({ outline }) => !outline || !latest?.page || !areAlike(outline, latest));
  return known.slice(0, Math.max(0, lastProved) + 1);
}

/** Answers overtake each other, so only a page that was asked for afterwards shows that one was real. */
const isProved = ({ outline, endedAt }: Canary, known: Canary[]): boolean =>
  endedAt === undefined ||
  known.some(
    (later) => (later.startedAt ?? 0) >= endedAt && !(outline && later.outline && areAlike(outline, later.outline)),
  );

/** The latest of the proved ones go first, as one canary that is unchanged ends the doubt. */
export function pickRecentCanaries(known: Canary[], most: number, doubted?: Canary): Canary[] {
  const latest = withoutUnproved(known).toReversed();
  const proved = pickCanaries(
    latest.filter((canary) => isProved(canary, known)),
    most,
    doubted,
  );
  return [...new Set([...proved, ...pickCanaries(latest, most, doubted)])].slice(0, most);
}

export const isUnchanged = ({ canary, outline }: CanaryAnswer): boolean =>
  canary.outline?.page && outline.status !== 304 ? areAlike(canary.outline, outline) : isPlainPage(outline);

export const nowAsksForLogin = ({ canary, outline }: CanaryAnswer): boolean =>
  outline.obstacle === 'login' || (outline.page?.isLogin === true && !canary.outline?.page?.isLogin);

/** A page has changed into what another one answers, so that one was a stand-in from the start. */
export const haveMerged = ([first, second]: CanaryAnswer[]): boolean =>
  !!first && !!second && !isUnchanged(first) && areAlike(first.outline, second.outline);

/**
 * What has taken the site's place, given that no canary is as it was. One page may change or break by itself, so
 * all must fail, or else give one answer where they gave several.
 */
export function obstacleShownBy(answers: CanaryAnswer[], doubted: Outline | undefined): Obstacle | undefined {
  const [first, second] = answers;
  if (!first) return undefined;
  const other = second?.outline ?? doubted;
  const giveOneAnswer = other !== undefined && areAlike(first.outline, other);
  if (!giveOneAnswer && !answers.every(({ outline }) => isError(outline))) return undefined;
  return nowAsksForLogin(first) ? 'login' : (first.outline.obstacle ?? 'outage');
}
