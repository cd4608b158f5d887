import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('site-clone', {
  copy: 'This page $1 on another site.',
  phishing: 'Likely phishing: this page asks for a password, and $1 on another site.',
  look: 'imitates the look of $1',
  text: 'copies $2 of a text of $1',
});

export const GROUPS = phrases('site-clone.group', {
  host: 'Copies of $1 on $2',
});
