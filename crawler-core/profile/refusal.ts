import type { OwnFailure } from '../model/report.ts';
import { isOwnFailure } from '../model/sight.ts';
import { obstacleOf, type Target } from './targets.ts';

export type Refusal = 'login' | 'forbidden' | 'rate-limit' | 'bot-wall' | Exclude<OwnFailure, 'offline'>;

const BY_STATUS: Record<number, Refusal> = { 403: 'forbidden', 451: 'forbidden', 429: 'rate-limit' };

/** Why the server would not say whether the target exists. */
export function refusalOf(target: Target): Refusal | undefined {
  const { end } = target;
  if (end.outcome === 'failed') return isOwnFailure(end.cause) && end.cause !== 'offline' ? end.cause : undefined;
  if (end.outcome !== 'answered') return undefined;
  const obstacle = obstacleOf(target);
  if (obstacle === 'login') return 'login';
  if (obstacle !== 'wall' && !end.standIn) return undefined;
  return end.challenged ? 'bot-wall' : (BY_STATUS[end.status] ?? 'bot-wall');
}
