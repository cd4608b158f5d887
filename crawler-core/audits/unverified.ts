import { hopsOf, statusOf, type Target } from '../profile/targets.ts';
import type { EvidenceByKind, OwnFailure } from '../report/types.ts';
import type { TargetAudit } from './audit.ts';

type Cause = EvidenceByKind['unverified']['cause'];

const CAUSES: Record<Cause, string> = {
  login: 'The server asks for a login',
  forbidden: 'The server denies access',
  'rate-limit': 'The server keeps answering that there are too many requests',
  'bot-wall': 'A bot wall answers in the page’s place',
  'incomplete-chain': 'The server leaves out an intermediate certificate, which browsers make up for',
  proxy: 'The proxy did not pass the request on',
  browser: 'The browser does not let extensions request this address',
};

export const isOwnFailure = (cause: string): cause is OwnFailure =>
  ['incomplete-chain', 'proxy', 'browser', 'offline'].includes(cause);

const BY_STATUS = new Map<number, Cause>([
  [401, 'login'],
  [403, 'forbidden'],
  [407, 'login'],
  [429, 'rate-limit'],
  // Withheld where the crawl runs, which need not be where the readers are.
  [451, 'forbidden'],
  // LinkedIn's answer to anything but a signed-in browser.
  [999, 'bot-wall'],
]);

const LOGIN_PATH = /(^|[/_.-])(log[-_]?(in|on)|sign[-_]?in|servicelogin|sso|authorize|auth)([/_.-]|$)/i;

export const isLoginUrl = (url: string): boolean => LOGIN_PATH.test(new URL(url).pathname);

/** Sent on to a login page that is told where the visitor wanted to go. */
function leadsToLogin({ url, chain, end }: Target): boolean {
  if (chain.length < 2 || end.outcome !== 'answered' || !end.page) return false;
  const [wanted, landed] = [new URL(url), new URL(end.url)];
  if (LOGIN_PATH.test(wanted.pathname) || wanted.pathname === '/') return false;
  if (!end.page.hasPasswordField && !LOGIN_PATH.test(landed.pathname)) return false;
  const spellings = [wanted.pathname, encodeURIComponent(wanted.pathname)];
  const remembers = (value: string): boolean =>
    spellings.some((path) => encodeURI(value).replaceAll('%25', '%').includes(path));
  return chain.slice(1).some((hop) => [...new URL(hop.url).searchParams.values()].some(remembers));
}

/** Why the server would not say whether the target exists. */
export function refusalOf(target: Target): Cause | undefined {
  const { end } = target;
  if (end.outcome === 'failed' && isOwnFailure(end.cause) && end.cause !== 'offline') return end.cause;
  if (end.outcome !== 'answered') return undefined;
  // A wall cannot know that a page is gone, so 404 and 410 are the site's own word.
  if (end.status === 404 || end.status === 410) return undefined;
  if (end.challenged) return 'bot-wall';
  return BY_STATUS.get(end.status) ?? (leadsToLogin(target) ? 'login' : undefined);
}

export const unverified: TargetAudit = (target) => {
  const [cause, status] = [refusalOf(target), statusOf(target.end)];
  if (!cause) return undefined;
  const message = `${CAUSES[cause]}${status === null ? '' : ` (status ${status})`}, so the link could not be checked.`;
  return { kind: 'unverified', url: target.url, message, evidence: { cause, status, hops: hopsOf(target) } };
};
