import { LIMITS } from '../../model/limits.ts';
import { hopsOf, mayBeCookieGate, type Target } from '../../profile/targets.ts';
import type { Audit, Cause } from '../audit.ts';
import { sameRedirectRule } from '../computed/redirect-rule.ts';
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

/** A loop is named after its first URL in text order, wherever a link enters it. */
const sameLoop: Cause = ({ url, related }) => {
  const hops = [url, ...related];
  return `The redirect loop at ${hops.slice(hops.indexOf(hops.at(-1) ?? url)).sort()[0]}`;
};

export const audit: Audit = {
  kinds: ['redirect-loop'],
  judge: () => ({ target: redirectLoop, causes: () => [sameLoop, sameRedirectRule] }),
};
