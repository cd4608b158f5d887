import { hopsOf, type Target } from '../../profile/targets.ts';
import type { Audit, Cause } from '../audit.ts';
import { sameRedirectRule } from '../computed/redirect-rule.ts';
import type { RawFinding } from '../kind-info.ts';
import { GROUPS, MESSAGES } from './messages.ts';

function redirectChain(target: Target): RawFinding | undefined {
  const hops = hopsOf(target);
  const related = hops.slice(1).map((hop) => hop.url);
  if (target.loops || related.length < 2) return undefined;
  const said = MESSAGES.hops(related.length, target.finalUrl);
  return { kind: 'redirect-chain', url: target.url, related, ...said, evidence: { hops } };
}

/** From their first redirect on, these chains are one. */
const sameWay: Cause = ({ related: [next = ''] }) => GROUPS.way(next);

export const audit: Audit = {
  kinds: ['redirect-chain'],
  judge: () => ({ target: redirectChain, causes: () => [sameRedirectRule, sameWay] }),
};
