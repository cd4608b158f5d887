import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('unverified', {
  withStatus: '$1 (status $2), so the link could not be checked.',
  withoutStatus: '$1, so the link could not be checked.',
  login: 'The server asks for a login',
  forbidden: 'The server denies access',
  'rate-limit': 'The server keeps answering that there are too many requests',
  'bot-wall': 'A bot wall answers in the page’s place',
  'incomplete-chain': 'The server leaves out an intermediate certificate, which browsers make up for',
  proxy: 'The proxy did not pass the request on',
  browser: 'The browser does not let extensions request this address',
});

export const GROUPS = phrases('unverified.group', {
  login: 'Unverified links to $1 (login)',
  forbidden: 'Unverified links to $1 (access denied)',
  'rate-limit': 'Unverified links to $1 (rate limit)',
  'bot-wall': 'Unverified links to $1 (bot wall)',
  'incomplete-chain': 'Unverified links to $1 (missing intermediate certificate)',
  proxy: 'Unverified links to $1 (stopped by the proxy)',
  browser: 'Unverified links to $1 (closed to extensions)',
});
