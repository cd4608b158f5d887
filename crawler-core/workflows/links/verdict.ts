import type { Worded } from '../../util/phrases.ts';

/** What a check found out about one link. */
export interface LinkVerdict extends Worded {
  /** `unverified`: the response was inconclusive, as from a bot wall. `not-checked`: the URL was not requested. */
  state: 'fine' | 'broken' | 'unverified' | 'not-checked';
  /** The HTTP status of the last answer. */
  status?: number;
  /** The URL at which the link's redirects end. */
  endsAt?: string;
}

export const VERDICT_TONES: Record<LinkVerdict['state'], string> = {
  fine: 'good',
  broken: 'error',
  unverified: 'warning',
  'not-checked': 'notice',
};
