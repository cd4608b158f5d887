import { phrases } from '../../util/phrases.ts';

/** Why a crawl saw no page. */
export const UNREADABLE = phrases('unreadable', {
  at: '$1 – $2',
  nothing: 'Nothing was requested.',
  shell: 'It is an empty shell that scripts fill, and they did not run.',
  offline: 'This machine seems to be offline.',
  closed: 'Every address gives the same short notice, as a site does that is closed or down.',
  redirects: 'It redirects to $1. $2',
  otherSite: 'It redirects to another site. Crawl $1 instead.',
  notHtml: 'It is not an HTML page.',
});
