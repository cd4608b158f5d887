import { phrases } from '../../util/phrases.ts';

export const GROUPS = phrases('deceptive-link.group', {
  host: 'Deceptive links to $1',
});
