import { phrases } from '../../util/phrases.ts';

/** Why a visited page is not requested again. */
export const REFUSALS = phrases('not-repeated', {
  notWeb: 'Only web pages can be checked.',
  acts: 'This address seems to act, as in “log out” or “delete”, so it is not requested again.',
  token: 'This address carries a one-time token, so it is not requested again.',
});
