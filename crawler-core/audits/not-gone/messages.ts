import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('not-gone', {
  unproved: 'It is not proved gone for $1. $2',
  here: 'It is not gone for $1: $2.',
  elsewhere: 'It is not gone for $1: $2 at $3.',
  status: 'status $1',
  noAnswer: 'no answer',
});
