import { refusalOf } from '../../profile/refusal.ts';
import { hopsOf, statusOf, type Target } from '../../profile/targets.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Audit } from '../audit.ts';
import type { RawFinding } from '../kind-info.ts';
import { GROUPS, MESSAGES } from './messages.ts';

export function unverified(target: Target): RawFinding | undefined {
  const cause = refusalOf(target);
  const status = statusOf(target.end);
  if (!cause) return undefined;
  const why = MESSAGES[cause]();
  const said = status === null ? MESSAGES.withoutStatus(why) : MESSAGES.withStatus(why, String(status));
  const group = GROUPS[cause](hostOf(target.url));
  return { kind: 'unverified', url: target.url, ...said, group, evidence: { cause, status, hops: hopsOf(target) } };
}

export const audit: Audit = { kinds: ['unverified'], judge: () => ({ target: unverified }) };
