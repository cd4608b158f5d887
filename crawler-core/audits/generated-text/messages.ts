import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('generated-text', {
  'keyword-list': 'The page has a few keywords, over and over, in place of a text.',
  stuffing: 'The text is stuffed with $1.',
  keyword: '“$1” ($2 times)',
  aimless: 'The text reads like word salad, strung together by a program.',
});
