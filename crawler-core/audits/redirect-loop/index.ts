import { LIMITS } from '../../model/limits.ts';
import { hopsOf, mayBeCookieGate, type Target } from '../../profile/targets.ts';
import type { Audit } from '../audit.ts';
import type { RawFinding } from '../kind-info.ts';

export function redirectLoop(target: Target): RawFinding | undefined {
  if (!target.loops || mayBeCookieGate(target)) return undefined;
  const hops = hopsOf(target);
  const message = target.chain.some((visit) => visit.url === target.finalUrl)
    ? `The redirects come back to ${target.finalUrl} and never end.`
    : `The redirects have not ended after ${LIMITS.redirects} hops, where browsers give up.`;
  const related = hops.slice(1).map((hop) => hop.url);
  return { kind: 'redirect-loop', url: target.url, related, message, evidence: { hops } };
}

export const audit: Audit = { kinds: ['redirect-loop'], judge: () => ({ target: redirectLoop }) };
