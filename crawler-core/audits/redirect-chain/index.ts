import { hopsOf, type Target } from '../../profile/targets.ts';
import type { Audit } from '../audit.ts';
import type { RawFinding } from '../kind-info.ts';

function redirectChain(target: Target): RawFinding | undefined {
  const hops = hopsOf(target);
  const related = hops.slice(1).map((hop) => hop.url);
  if (target.loops || related.length < 2) return undefined;
  const message = `It takes ${related.length} redirects to reach ${target.finalUrl}.`;
  return { kind: 'redirect-chain', url: target.url, related, message, evidence: { hops } };
}

export const audit: Audit = { kinds: ['redirect-chain'], judge: () => ({ target: redirectChain }) };
