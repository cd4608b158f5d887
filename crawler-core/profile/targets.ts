import { LIMITS } from '../model/limits.ts';
import type { Hop, Obstacle } from '../model/report.ts';
import { leadsToLogin, obstacleAt, remembers } from '../model/sight.ts';
import { byId, type Redirect, type Store, type Visit } from '../model/tables.ts';
import { isWebUrl } from '../urls/web-url.ts';

/** A URL, with all that happens to a visitor who opens it. */
export interface Target {
  url: string;
  /** The URL's own visit, then one for each redirect that was followed. */
  chain: Visit[];
  /** The last of `chain`. */
  end: Visit;
  /** Where the chain leads, even if that URL was not requested. */
  finalUrl: string;
  loops: boolean;
}

export const redirectOf = (visit: Visit): Redirect | undefined =>
  visit.outcome === 'answered' ? visit.redirect : undefined;

export const statusOf = (visit: Visit): number | null => (visit.outcome === 'answered' ? visit.status : null);

export function hopsOf({ chain, end }: Target): Hop[] {
  const hops: Hop[] = chain.map((visit) => ({ url: visit.url, status: statusOf(visit), via: redirectOf(visit)?.via }));
  const onward = redirectOf(end);
  return onward ? [...hops, { url: onward.url, status: null }] : hops;
}

const laterUrlsOf = (target: Target): string[] =>
  hopsOf(target)
    .slice(1)
    .map(({ url }) => url)
    .filter((url) => isWebUrl(url) && URL.canParse(url));

function endsAtLogin(target: Target): boolean {
  const { url, end, finalUrl, loops } = target;
  if (finalUrl === url || loops || end.outcome !== 'answered' || end.status >= 400) return false;
  return leadsToLogin(url, laterUrlsOf(target), end.page);
}

/** What keeps a visitor who opens the URL from the real page, if anything. */
export function obstacleOf(target: Target): Obstacle | undefined {
  if (endsAtLogin(target)) return 'login';
  return redirectOf(target.end) ? undefined : obstacleAt(target.end);
}

/** Whether the URL leads to a login page that is not told where to return. Some sites send missing pages there too. */
export const forgetsAddress = (target: Target): boolean =>
  endsAtLogin(target) && !laterUrlsOf(target).some((hop) => remembers(hop, target.url));

/**
 * How often a redirect is requested again for the sake of cookies: twice to pass the gate, and once more after a
 * resume.
 */
export const MAX_REPEATS = 3;

/** Whether a loop may only be setting a cookie, and has not been requested often enough to tell. */
export function mayBeCookieGate({ loops, chain, finalUrl }: Target): boolean {
  const ring = chain.slice(chain.findIndex(({ url }) => url === finalUrl)).flatMap((visit) => redirectOf(visit) ?? []);
  return (
    loops &&
    ring.length > 1 &&
    ring.some(({ setsCookie }) => setsCookie) &&
    ring.some(({ repeats = 0 }) => repeats < MAX_REPEATS)
  );
}

/** The same target, as if the visit at `index` redirected nowhere. */
export function endingAt(target: Target, index: number): Target {
  const visit = target.chain[index];
  if (visit?.outcome !== 'answered') return target;
  const end = { ...visit, redirect: undefined };
  return { url: target.url, chain: [...target.chain.slice(0, index), end], end, finalUrl: end.url, loops: false };
}

/** A loop in which some page stays up long enough to be read is a slide show, so the chain ends at that page. */
function closeRing(target: Target, ringStart: number): Target {
  const slide = target.chain.findIndex((visit, index) => index >= ringStart && redirectOf(visit)?.delaySeconds);
  return slide < 0 ? { ...target, loops: true } : endingAt(target, slide);
}

function trace(first: Visit, visits: Map<number, Visit>): Target {
  const chain = [first];
  for (let end = first; ; ) {
    const redirect = redirectOf(end);
    const target = { url: first.url, chain, end, finalUrl: redirect?.url ?? end.url, loops: false };
    if (!redirect) return target;
    const ringStart = chain.findIndex((visit) => visit.id === redirect.to);
    if (ringStart >= 0) return closeRing(target, ringStart);
    if (chain.length > LIMITS.redirects) return { ...target, loops: true };
    const next = visits.get(redirect.to);
    if (!next) return target;
    if (next.outcome === 'skipped') return { ...target, loops: next.reason === 'redirect-limit' };
    chain.push(next);
    end = next;
  }
}

/** Follows the redirects of a batch of visits. */
export async function loadTargets(store: Store, firsts: Visit[]): Promise<Map<number, Target>> {
  const visits = byId(firsts);
  let wave = firsts;
  for (let hop = 0; hop < LIMITS.redirects && wave.length > 0; hop++) {
    const onward = new Set(wave.flatMap((visit) => redirectOf(visit)?.to ?? []).filter((id) => !visits.has(id)));
    wave = await store.get('visits', [...onward]);
    for (const visit of wave) visits.set(visit.id, visit);
  }
  return new Map(firsts.map((first) => [first.id, trace(first, visits)]));
}
