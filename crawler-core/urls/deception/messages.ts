import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('deception', {
  blocked: 'The link leads to $1, which is on your list of blocked domains.',
  userinfo: 'The link leads to $1: the $2 before its @ is only a user name.',
  'look-alike': 'The link leads to $1, which is spelled to look like $2.',
  'mixed-scripts': 'The link leads to $1, a name that mixes letters of different alphabets.',
  'embedded-domain': 'The link leads to $1, which names $2 but is no part of it.',
  misspelling: 'The link leads to $1, a near misspelling of $2.',
  'text-mismatch': 'The link shows $2 but leads to $1.',
});
