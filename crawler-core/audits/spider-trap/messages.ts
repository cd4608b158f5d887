import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('spider-trap', {
  stopped: '$1, so the crawl stopped following $2.',
  calendar: 'A calendar links on to empty dates without end',
  paging: 'Numbered pages go on without end',
  'session-id': 'The same pages keep coming back under new session ids or tokens',
  'repeating-path': 'Links make the path ever longer, and the same page answers at any depth',
  facets: 'Filters and sort orders combine into ever more URLs that show nothing new',
  subdomains: 'Pages link to ever new subdomains, and any name answers',
  maze: 'Any address answers with a page that links to yet more',
});
