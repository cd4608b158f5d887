import { hopsOf, statusOf } from '../profile/targets.ts';
import type { EvidenceByKind } from '../report/types.ts';
import { isOwnFailure } from '../sight.ts';
import type { TargetAudit } from './audit.ts';
import { refusalOf } from './unverified.ts';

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

export const brokenLink: TargetAudit = (target) => {
  const { url, end } = target;
  const status = statusOf(end);
  if (end.outcome === 'skipped' || (status !== null && status < 400) || refusalOf(target)) return undefined;
  const cause = end.outcome === 'answered' ? 'status' : end.outcome === 'failed' ? end.cause : 'malformed';
  if (isOwnFailure(cause)) return undefined;
  const subject = end.url === url ? 'The address' : `The address redirects to ${end.url}, which`;
  const message = `${subject} ${cause === 'status' ? `answers ${status}` : CAUSES[cause]}.`;
  return { kind: 'broken-link', url, message, evidence: { cause, status, hops: hopsOf(target) } };
};
