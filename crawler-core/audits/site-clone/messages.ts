import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('site-clone', {
  copy: 'This page, on another site, $1.',
  phishing: 'Likely phishing: this page, on another site, asks for a password and $1.',
  look: 'imitates the look of $1',
  text: 'copies $2 of a text from $1',
});

export const GROUPS = phrases('site-clone.group', {
  host: 'Copies of $1 on $2',
});
