import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('redirect-loop', {
  circle: 'The redirects come back to $1 and never end.',
  tooMany: 'The redirects have not ended after $1 hops, where browsers give up.',
});

export const GROUPS = phrases('redirect-loop.group', {
  loop: 'The redirect loop at $1',
});
