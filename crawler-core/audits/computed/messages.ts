import { phrases } from '../../util/phrases.ts';

export const DEAD_LINK_GROUPS = phrases('dead-link.group', {
  picture: 'The picture $1',
  page: 'The missing page $1',
  link: 'The link to $1 on several pages',
  namedLink: 'The link “$1” to $2 on several pages',
  linkOfEachPage: '“$1” links to $2, one for each page',
});

export const REDIRECT_GROUPS = phrases('redirect.group', {
  chains: 'Redirects from $1',
  loops: 'Endless redirects from $1',
});

/** What is wrong in an address that is only misspelt. */
export const SPELLINGS = phrases('spelling', {
  scheme: 'http or https',
  www: 'www',
  case: 'letter case',
  ending: 'file extension',
  slash: 'trailing slash',
  host: 'host',
  query: 'query',
});
