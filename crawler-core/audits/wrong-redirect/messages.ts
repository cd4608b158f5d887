import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('wrong-redirect', {
  otherPage: 'It redirects to $1, but should lead to $2.',
  noRedirect: 'It does not redirect, but should lead to $1.',
  home: 'It redirects to the home page, $1.',
  toMissing: 'It redirects to $1, which answers as it would for a missing page.',
  missing: 'It does not redirect, and answers as it would for a missing page.',
  temporary: 'It leads to $1 by a temporary redirect ($2), so search engines keep the old address.',
  status: 'status $1',
  refresh: 'a delayed refresh',
});

export const GROUPS = phrases('wrong-redirect.group', {
  home: 'Redirects to the home page $1',
  temporary: 'Temporary redirects ($1) on $2',
});
