import { LIMITS } from '../../model/limits.ts';
import { hopsOf, mayBeCookieGate, type Target } from '../../profile/targets.ts';
import type { Audit, Cause } from '../audit.ts';
import { sameRedirectRule } from '../computed/redirect-rule.ts';
import type { RawFinding } from '../kind-info.ts';
import { GROUPS, MESSAGES } from './messages.ts';

export function redirectLoop(target: Target): RawFinding | undefined {
  if (!target.loops || mayBeCookieGate(target)) return undefined;
  const hops = hopsOf(target);
  const said = target.chain.some((visit) => visit.url === target.finalUrl)
    ? MESSAGES.circle(target.finalUrl)
    : MESSAGES.tooMany(LIMITS.redirects);
  const related = hops.slice(1).map((hop) => hop.url);
  return { kind: 'redirect-loop', url: target.url, related, ...said, evidence: { hops } };
}

/** A loop is named after its first URL in text order, wherever a link enters it. */
const sameLoop: Cause = ({ url, related }) => {
  const hops = [url, ...related];
  return GROUPS.loop(hops.slice(hops.indexOf(hops.at(-1) ?? url)).sort()[0] ?? url);
};

export const audit: Audit = {
  kinds: ['redirect-loop'],
  judge: () => ({ target: redirectLoop, causes: () => [sameLoop, sameRedirectRule] }),
};
