/**
 * Sight is whether the crawl saw a site's real page, or a stand-in such as a bot wall or a login page. It is decided
 * only here.
 */
import type { PageFacts } from './facts.ts';
import type { FailureCause, Obstacle, OwnFailure } from './report.ts';
import type { Visit } from './tables.ts';

/** The fields that decide sight, from a stored visit or a fresh response. */
export interface ObstacleSigns {
  /** Null when there was no answer. */
  status: number | null;
  cause?: FailureCause;
  challenged?: boolean;
  standIn?: Obstacle;
  page?: PageFacts;
}

const BY_STATUS = new Map<number, Obstacle>([
  [401, 'login'],
  [407, 'login'],
  [403, 'wall'],
  // Firewalls such as ModSecurity refuse with these two.
  [406, 'wall'],
  [418, 'wall'],
  [429, 'wall'],
  // Withheld where the crawl runs, which need not be where the readers are.
  [451, 'wall'],
  // LinkedIn's answer to anything but a signed-in browser.
  [999, 'wall'],
]);

export const isGone = (status: number | null): boolean => status === 404 || status === 410;

export const isOwnFailure = (cause: string): cause is OwnFailure =>
  ['incomplete-chain', 'proxy', 'browser', 'offline'].includes(cause);

/** What was served in the page's place, if anything. A wall cannot know that a page is gone, so 404 is believed. */
export function obstacleIn({ status, cause, challenged, standIn, page }: ObstacleSigns): Obstacle | undefined {
  if (status === null) return cause === 'offline' ? 'offline' : 'outage';
  if (isGone(status)) return undefined;
  if (challenged || page?.bare === 'gate') return 'wall';
  // "Accepted" is how some walls send their script.
  if (status === 202 && page?.bare) return 'wall';
  if (status >= 400) return BY_STATUS.get(status) ?? 'outage';
  return standIn ?? (page?.bare === 'shell' ? 'scripts' : undefined);
}

export function obstacleAt(visit: Visit): Obstacle | undefined {
  if (visit.outcome === 'failed') return obstacleIn({ status: null, cause: visit.cause });
  return visit.outcome === 'answered' ? obstacleIn(visit) : undefined;
}

/** Whether what was served is some other page. An empty shell is the page itself, before its scripts ran. */
export const isReplaced = (visit: Visit): boolean => (obstacleAt(visit) ?? 'scripts') !== 'scripts';

const LOGIN_WORD = 'log[-_]?(in|on)|sign[-_]?in';
const LOGIN_PATH = new RegExp(`(^|[/_.-])(${LOGIN_WORD}|servicelogin|sso|authorize|auth)([/_.-]|$)`, 'i');
const ENDS_IN_LOGIN = new RegExp(`/(${LOGIN_WORD})(\\.\\w+|/)?$`, 'i');

export const isLoginUrl = (url: string): boolean => LOGIN_PATH.test(new URL(url).pathname);

/** Whether a redirect's target is told where the visitor wanted to go. */
export function remembers(hop: string, wanted: string): boolean {
  const { pathname } = new URL(wanted);
  const spellings = [pathname, encodeURIComponent(pathname)];
  const holdsPath = (value: string): boolean =>
    spellings.some((path) => encodeURI(value).replaceAll('%25', '%').includes(path));
  return pathname !== '/' && [...new URL(hop).searchParams.values()].some(holdsPath);
}

/** Whether redirects lead from a page to a login. `hops` are the later URLs, and `page` is the last one's, if it was read. */
export function leadsToLogin(wanted: string, hops: string[], page?: PageFacts): boolean {
  const landed = hops.at(-1);
  if (!landed || isLoginUrl(wanted)) return false;
  // The redirect only corrected a slash or the scheme.
  const [from, to] = [wanted, landed].map((url) => new URL(url).pathname.replace(/\/$/, ''));
  if (from === to && !hops.some((hop) => remembers(hop, wanted))) return false;
  if (page?.isLogin || ENDS_IN_LOGIN.test(new URL(landed).pathname)) return true;
  // Any page may have a login box in its sidebar, or `auth` in its address.
  return (page?.hasPasswordField === true || isLoginUrl(landed)) && hops.some((hop) => remembers(hop, wanted));
}
