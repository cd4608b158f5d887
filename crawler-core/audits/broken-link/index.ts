import { isOwnFailure } from '../../model/sight.ts';
import { refusalOf } from '../../profile/refusal.ts';
import { hopsOf, statusOf, type Target } from '../../profile/targets.ts';
import { type Mistake, mistakeIn } from '../../urls/mistakes.ts';
import { hostOf, originOf } from '../../urls/web-url.ts';
import type { Phrased } from '../../util/phrases.ts';
import type { Audit, Cause, Judge } from '../audit.ts';
import { deadLinkCauses } from '../computed/dead-link-causes.ts';
import { isReadable } from '../computed/page-address.ts';
import type { RawFinding } from '../kind-info.ts';
import { FAILURES, GROUPS, MESSAGES } from './messages.ts';

/** `url` is the link as it is written. */
const describeMistake = ({ problem }: Mistake, url: string): Phrased =>
  problem === 'mistyped-scheme' ? FAILURES[problem](url.slice(0, url.indexOf(':'))) : FAILURES[problem]();

export function brokenLink(target: Target): RawFinding | undefined {
  const { url, end } = target;
  const status = statusOf(end);
  if (end.outcome === 'skipped' || (status !== null && status < 400) || refusalOf(target)) return undefined;
  const cause = end.outcome === 'answered' ? 'status' : end.outcome === 'failed' ? end.cause : 'malformed';
  if (isOwnFailure(cause)) return undefined;
  const mistake = cause === 'malformed' ? mistakeIn(end.url) : undefined;
  const failure = cause === 'status' ? FAILURES.status(String(status)) : FAILURES[cause]();
  const problem = mistake ? describeMistake(mistake, end.url) : failure;
  return {
    kind: 'broken-link',
    url,
    ...(end.url === url ? MESSAGES.direct(problem) : MESSAGES.redirected(end.url, problem)),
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
    if (/^https?:?$/.test(hostOf(url))) return GROUPS.schemeTwice();
    return GROUPS.hostDown(hostOf(url));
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
