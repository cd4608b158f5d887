import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('not-indexable', {
  robots: 'A sitemap lists the page, yet robots.txt closes it to search engines.',
  noindex: 'A sitemap lists the page, yet it asks search engines to leave it out (noindex).',
  canonical: 'A sitemap lists the page, yet it names a page of another site as its canonical address.',
});

export const GROUPS = phrases('not-indexable.group', {
  robots: 'Sitemap entries of $1 that robots.txt closes',
  noindex: 'Sitemap entries of $1 that are noindex',
  canonical: 'Sitemap entries of $1 whose canonical is on another site',
});
