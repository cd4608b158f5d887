import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('bad-canonical', {
  conflict: 'The page gives $1 different canonicals, so search engines ignore them all.',
  redirectsBack: 'Its canonical, $1, redirects back to the page.',
  redirects: 'Its canonical, $1, redirects to $2.',
  noindex: 'Its canonical, $1, asks search engines to leave it out (noindex).',
  pointsBack: 'Its canonical, $1, names this page as its own canonical.',
  chain: 'Its canonical, $1, names a further canonical, $2.',
});

export const GROUPS = phrases('bad-canonical.group', {
  conflict: 'Pages of $1 with more than one canonical',
  misspelt: 'Canonicals on $1 with the wrong $2',
  shared: 'Pages whose canonical is $1',
});
