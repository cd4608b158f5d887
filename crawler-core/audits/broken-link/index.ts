import type { EvidenceByKind } from '../../model/report.ts';
import { isOwnFailure } from '../../model/sight.ts';
import { refusalOf } from '../../profile/refusal.ts';
import { hopsOf, statusOf, type Target } from '../../profile/targets.ts';
import { mistakeIn } from '../../urls/mistakes.ts';
import { hostOf, originOf } from '../../urls/web-url.ts';
import type { Audit, Cause, Judge } from '../audit.ts';
import { deadLinkCauses } from '../computed/dead-link-causes.ts';
import { isReadable } from '../computed/page-address.ts';
import type { RawFinding } from '../kind-info.ts';

type Failure = EvidenceByKind['broken-link']['cause'];

const CAUSES: Record<Exclude<Failure, 'status'>, string> = {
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
  const mistake = cause === 'malformed' ? mistakeIn(end.url) : undefined;
  const message = `${subject} ${cause === 'status' ? `answers ${status}` : (mistake?.problem ?? CAUSES[cause])}.`;
  return {
    kind: 'broken-link',
    url,
    message,
    suggestion: mistake?.meant,
    evidence: { cause, status, hops: hopsOf(target) },
  };
}

function judge(): Judge {
  /** The origins that gave some answer other than a server error. */
  const working = new Set<string>();
  const hostIsDown: Cause = (finding) => {
    const url = finding.kind === 'broken-link' && finding.evidence.hops.at(-1)?.url;
    if (!url || !isReadable(url) || working.has(originOf(url))) return undefined;
    if (/^https?:?$/.test(hostOf(url))) return 'Links that have their scheme twice';
    return `Links to ${hostOf(url)}, where no address works`;
  };
  return {
    target(target) {
      for (const visit of target.chain)
        if (visit.outcome === 'answered' && visit.status < 500) working.add(originOf(visit.url));
      return brokenLink(target);
    },
    causes: (findings) => [hostIsDown, ...deadLinkCauses(findings)],
  };
}

export const audit: Audit = { kinds: ['broken-link'], needs: 'second-try', judge };
