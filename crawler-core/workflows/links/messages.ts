import { phrases } from '../../util/phrases.ts';

export const DISGUISES = phrases('disguise', {
  defanged: 'It is defanged: someone wrote it so that it cannot be clicked.',
  'spelled-out': 'It is spelled out or spaced, as is done to get past filters.',
  'invisible-characters': 'It holds invisible characters.',
  'look-alike-characters': 'It is written with look-alike characters.',
  'percent-encoded-host': 'Its host is hidden in percent escapes.',
  'numeric-host': 'Its host is an IP address in an unusual spelling.',
  'mixed-scripts': 'Its host mixes letters of different alphabets.',
  userinfo: 'What stands before its @ is not the site that it opens.',
  'irregular-slashes': 'Its slashes are irregular, as is done to get past filters.',
});

export const CHECKS = phrases('link-check', {
  fine: 'The address answers $1.',
  notItsPage: 'The address answers $1, but not with its page.',
  stopped: 'The check was stopped first.',
  blocked: 'Not requested, because you blocked its domain.',
  private: 'Leads to a private address, which this page may not reach.',
});

/** Why a short link was not expanded. */
export const SHORT_LINKS = phrases('short-link', {
  unknown: 'This is not a link of a known shortener.',
  endless: 'The link only leads from one shortener to the next.',
  unreachable: '$1 could not be reached.',
  noTarget: '$1 answers $2 and names no target.',
});
