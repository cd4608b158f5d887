import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('cloaking', {
  'missing-for-people': 'The page is missing for people, but is served to $1.',
  'missing-for-robots': 'The page is served to people, but is missing for $1.',
  'swapped-text': 'The page shows $1 a different text than it shows ordinary visitors.',
  'injected-text': 'The page shows $1 spam or keywords that ordinary visitors do not get.',
  'injected-links': 'The page shows $1 links to other sites that people do not get.',
  'swapped-title': 'The page gives $1 a different title than it gives people.',
  'swapped-canonical': 'The page tells $1, and not people, that its canonical address is elsewhere.',
  covered: 'For $1, a frame from another site covers the page.',
  sendsAudience: 'The page sends $1 on to $2, and shows ordinary visitors its content.',
  sendsOthers: 'The page shows $1 its content, and sends others on to $2.',
  errorPageRedirects: 'The site’s missing addresses send $1 on to $2.',
  errorPageSpam: 'The site’s missing addresses show $1 spam.',
  scriptRedirects: 'A script sends visitors on to $1, away from the page that was served.',
  coveredForAll: 'A frame from another site covers the page.',
  scriptSwaps: 'A script replaces the text that was served, or adds spam to it.',
});

export const GROUPS = phrases('cloaking.group', {
  redirect: 'Cloaking by redirect',
  'missing-for-people': 'Pages that are missing only for people',
  'missing-for-robots': 'Pages that are missing only for robots',
  'hijacked-error-page': 'Cloaking by hijacked error page',
  'swapped-text': 'Cloaking by swapped text',
  'injected-text': 'Cloaking by injected text',
  'injected-links': 'Cloaking by injected links',
  'swapped-title': 'Cloaking by swapped title',
  'swapped-canonical': 'Cloaking by swapped canonical',
  covered: 'Cloaking by a frame over the page',
  leadingTo: '$1, leading to $2',
});
