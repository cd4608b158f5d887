import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('broken-link', {
  direct: 'The address $1.',
  redirected: 'The address redirects to $1, which $2.',
});

/** Each completes one of the messages above. */
export const FAILURES = phrases('failure', {
  status: 'answers $1',
  malformed: 'is not a valid URL',
  dns: 'has a host name that does not resolve',
  refused: 'refuses the connection',
  reset: 'drops the connection',
  timeout: 'does not answer in time',
  certificate: 'has a certificate that browsers reject',
  tls: 'cannot set up a secure connection',
  protocol: 'answers with something that is not valid HTTP',
  network: 'cannot be reached',
  'no-recipient': 'names no recipient',
  'bad-mailbox': 'is not a valid e-mail address',
  'scheme-twice': 'has “http” or “https” twice at its start',
  'no-scheme': 'lacks “http://” at its start',
  'mistyped-scheme': 'begins with “$1:”, which opens nothing',
});

export const GROUPS = phrases('broken-link.group', {
  schemeTwice: 'Links that have their scheme twice',
  hostDown: 'Links to $1, where no address works',
});
