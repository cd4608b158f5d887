import { hopsOf, obstacleOf, statusOf, type Target } from '../profile/targets.ts';
import type { EvidenceByKind } from '../report/types.ts';
import { isOwnFailure } from '../sight.ts';
import type { TargetAudit } from './audit.ts';

type Cause = EvidenceByKind['unverified']['cause'];

const CAUSES: Record<Cause, string> = {
  login: 'The server asks for a login',
  forbidden: 'The server denies access',
  'rate-limit': 'The server keeps answering that there are too many requests',
  'bot-wall': 'A bot wall answers in the page’s place',
  'incomplete-chain': 'The server leaves out an intermediate certificate, which browsers make up for',
  proxy: 'The proxy did not pass the request on',
  browser: 'The browser does not let extensions request this address',
};

const BY_STATUS: Record<number, Cause> = { 403: 'forbidden', 451: 'forbidden', 429: 'rate-limit' };

/** Why the server would not say whether the target exists. */
export function refusalOf(target: Target): Cause | undefined {
  const { end } = target;
  if (end.outcome === 'failed') return isOwnFailure(end.cause) && end.cause !== 'offline' ? end.cause : undefined;
  if (end.outcome !== 'answered') return undefined;
  const obstacle = obstacleOf(target);
  if (obstacle === 'login') return 'login';
  if (obstacle !== 'wall' && !end.standIn) return undefined;
  return end.challenged ? 'bot-wall' : (BY_STATUS[end.status] ?? 'bot-wall');
}

export const unverified: TargetAudit = (target) => {
  const [cause, status] = [refusalOf(target), statusOf(target.end)];
  if (!cause) return undefined;
  const message = `${CAUSES[cause]}${status === null ? '' : ` (status ${status})`}, so the link could not be checked.`;
  return { kind: 'unverified', url: target.url, message, evidence: { cause, status, hops: hopsOf(target) } };
};
