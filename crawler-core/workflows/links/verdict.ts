/** What a check found out about one link. */
export interface LinkVerdict {
  /** `unverified`: the server would not say. `not-checked`: the link, or a redirect of it, was not requested. */
  state: 'fine' | 'broken' | 'unverified' | 'not-checked';
  message: string;
  /** Where its redirects lead. */
  endsAt?: string;
}

export const VERDICT_TONES: Record<LinkVerdict['state'], string> = {
  fine: 'good',
  broken: 'error',
  unverified: 'warning',
  'not-checked': 'notice',
};
