import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('mixed-content', {
  blocked: 'An https page loads it $1, so browsers block it.',
  upgraded: 'An https page loads it $1, so browsers show it only if https serves it too.',
  overHttp: 'over http',
  byRedirect: 'by a redirect to $1',
});

export const GROUPS = phrases('mixed-content.group', {
  host: 'Files loaded over http from $1',
});
