import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('bad-hreflang', {
  code: 'Its hreflang code “$1” is not a language tag.',
  noindex: 'Its “$1” edition, $2, has noindex.',
  'no-return': 'Its “$1” edition, $2, does not link back to it.',
  redirect: 'Its “$1” edition, $2, redirects to $3.',
  more: '$1 more edition is at fault. | $1 more editions are at fault.',
});

export const GROUPS = phrases('bad-hreflang.group', {
  code: 'The hreflang code “$1” on $2',
  noindex: 'Editions in “$1” that have noindex on $2',
  'no-return': 'Editions in “$1” that do not link back on $2',
  redirect: 'Editions in “$1” that redirect on $2',
  misspelt: 'Editions named with the wrong $1 on $2',
});
