import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('private-link', {
  unreachable: 'Visitors cannot reach $1, which is on a private network or their own machine.',
});

export const GROUPS = phrases('private-link.group', {
  host: 'Links to $1',
});
