import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('soft-404', {
  'like-probe': 'It answers as if it existed, with the same page that an invented address gets.',
  'redirects-like-probe': 'It redirects to $1, just as an invented address does.',
  'redirects-home': 'The address of one page now redirects to the home page.',
  wording: 'It answers as if it existed, but says only that it is missing.',
  parked: 'The domain is parked or for sale.',
  'default-page': 'The site is gone, and its server or hosting provider answers with a page of its own.',
  'html-for-asset': 'A file is asked for, and an HTML page answers in its place.',
  'broken-promise': 'It answers, but not with what the link promised: $1.',
});

export const GROUPS = phrases('soft-404.group', {
  parked: 'Links to the parked domain $1',
});

export const CLUE_NAMES = phrases('clue', {
  'address-unmet': 'the words of its address are not on it',
  'other-subject': 'it is not headed as it is linked, unlike similar pages',
  'about-itself': 'it speaks of the page or the item, and not of its subject',
  'empty-list': 'its list is empty',
  'off-template': 'it lacks the site’s menus and footer',
  'only-notice': 'it says nothing of its subject',
  'hints-missing': 'its words are those of a removal notice',
  replaced: 'in place of its text it has a note about itself, and suggestions',
  'dead-frame': 'it has only a frame, whose page is missing',
  'error-answer': 'it is an error message, and no page',
  'far-shorter': 'it has a fraction of the text of similar pages',
  'lacks-most': 'it lacks nearly all the parts that similar pages have',
  'lacks-parts': 'it lacks parts that similar pages have',
  'lands-higher': 'it redirects to a more general page',
  'lands-on-list': 'it redirects to the home page or a list',
  'links-unmet': 'the words of its links are not on it',
  'loses-id': 'the redirect loses its id',
  noindex: 'it asks not to be indexed, unlike similar pages',
  'other-type': 'similar addresses answer with another type of content',
  'page-for-file': 'a page answers in place of a file',
  'sent-home': 'it redirects to the home page',
  'says-missing': 'it says that something is missing',
  'lost-headline': 'its title is nowhere on it, unlike those of similar pages',
  'offers-others': 'it suggests other pages in its place',
  'error-markup': 'it has the markup of an error message',
  'shared-message': 'pages linked under other names have the same message',
  shorter: 'it has little text',
  unfilled: 'its template is not filled in',
  untitled: 'it has no title of its own',
});
