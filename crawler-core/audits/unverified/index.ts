import { type Refusal, refusalOf } from '../../profile/refusal.ts';
import { hopsOf, statusOf, type Target } from '../../profile/targets.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Audit } from '../audit.ts';
import type { RawFinding } from '../kind-info.ts';

const CAUSES: Record<Refusal, string> = {
  login: 'The server asks for a login',
  forbidden: 'The server denies access',
  'rate-limit': 'The server keeps answering that there are too many requests',
  'bot-wall': 'A bot wall answers in the page’s place',
  'incomplete-chain': 'The server leaves out an intermediate certificate, which browsers make up for',
  proxy: 'The proxy did not pass the request on',
  browser: 'The browser does not let extensions request this address',
};

export function unverified(target: Target): RawFinding | undefined {
  const cause = refusalOf(target);
  const status = statusOf(target.end);
  if (!cause) return undefined;
  const message = `${CAUSES[cause]}${status === null ? '' : ` (status ${status})`}, so the link could not be checked.`;
  const group = `Unverified links to ${hostOf(target.url)} (${cause.replace('-', ' ')})`;
  return { kind: 'unverified', url: target.url, message, group, evidence: { cause, status, hops: hopsOf(target) } };
}

export const audit: Audit = { kinds: ['unverified'], judge: () => ({ target: unverified }) };
