import { phrases } from '../../util/phrases.ts';

export const MESSAGES = phrases('bad-sitemap-entry', {
  redirect: 'A sitemap lists the address, yet it redirects to $1.',
  canonical: 'A sitemap lists the address, yet its canonical is $1.',
});

export const GROUPS = phrases('bad-sitemap-entry.group', {
  redirect: 'Sitemap entries of $1 that redirect',
  canonical: 'Sitemap entries of $1 whose canonical is another page',
  misspelt: 'Sitemap entries of $1 with the wrong $2',
});
