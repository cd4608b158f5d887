import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('redirect-chain', {
  hops: 'It takes $1 redirects to reach $2.',
});

export const GROUPS = phrases('redirect-chain.group', {
  way: 'Redirects by way of $1',
});
