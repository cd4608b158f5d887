import { phrases } from '../../util/phrases.ts';

export const ERRORS = phrases('protect', {
  unreadable: 'The site to protect could not be read: $1',
  keptNoText: 'its crawl kept no text.',
  noText: '$1 has no text by which a copy could be known. Nothing was kept.',
  refused: '$1 was not read to the end (it began to refuse every request), so nothing was kept.',
  interrupted: '$1 was not read to the end (stopped), so nothing was kept.',
  notFingerprints: '$1 is not a Linksift fingerprint file, or is cut short.',
});
