import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('bad-title', {
  missing: 'The page has no title.',
  shared:
    'Its title, “$1”, is also that of another page with other content. | Its title, “$1”, is also that of $2 other pages with other content.',
});

export const GROUPS = phrases('bad-title.group', {
  missing: 'Pages without a title in $1',
  sameForQueries: 'Titles on $1 that leave out the query',
  sameForFolders: 'Titles on $1 that leave out the folder',
});
