import type { EvidenceByKind } from '../../model/report.ts';
import { isOwnFailure } from '../../model/sight.ts';
import { refusalOf } from '../../profile/refusal.ts';
import { hopsOf, statusOf, type Target } from '../../profile/targets.ts';
import type { Audit } from '../audit.ts';
import type { RawFinding } from '../kind-info.ts';

type Cause = EvidenceByKind['broken-link']['cause'];

const CAUSES: Record<Exclude<Cause, 'status'>, string> = {
  malformed: 'is not a valid URL',
  dns: 'has a host name that does not resolve',
  refused: 'refuses the connection',
  reset: 'drops the connection',
  timeout: 'does not answer in time',
  certificate: 'has a certificate that browsers reject',
  tls: 'cannot set up a secure connection',
  protocol: 'answers with something that is not valid HTTP',
  network: 'cannot be reached',
};

export function brokenLink(target: Target): RawFinding | undefined {
  const { url, end } = target;
  const status = statusOf(end);
  if (end.outcome === 'skipped' || (status !== null && status < 400) || refusalOf(target)) return undefined;
  const cause = end.outcome === 'answered' ? 'status' : end.outcome === 'failed' ? end.cause : 'malformed';
  if (isOwnFailure(cause)) return undefined;
  const subject = end.url === url ? 'The address' : `The address redirects to ${end.url}, which`;
  const message = `${subject} ${cause === 'status' ? `answers ${status}` : CAUSES[cause]}.`;
  return { kind: 'broken-link', url, message, evidence: { cause, status, hops: hopsOf(target) } };
}

export const audit: Audit = { kinds: ['broken-link'], needs: 'second-try', judge: () => ({ target: brokenLink }) };
