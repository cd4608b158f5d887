import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('doorway', {
  redirect: 'The page has text for search engines, and sends its visitors straight on to $1.',
  frame: 'The page has text for search engines, and covers it with a frame from $1.',
  banners: 'The page is little but links or banners to $1.',
  gateway: 'The page is little but keywords and a link that redirects to $1.',
  entrance: 'The page is little but keywords and a link to $1, like others of its kind.',
  keywordSet: 'It is one of $1 pages that say the same but for a keyword, here “$2”.',
});

export const GROUPS = phrases('doorway.group', {
  destination: 'Doorways to $1',
  keywordSet: 'Pages that say the same as $1 but for a keyword',
});
