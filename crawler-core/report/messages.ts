import { phrases } from '../util/phrases.ts';

export const VERDICTS = phrases('page-check', {
  sameAfterScripts: 'No difference was seen between the page as served and after its scripts ran.',
  same: 'No difference was seen between $1.',
  scriptsRun: 'Its scripts were run for $1.',
  notRequested: 'The page was not requested.',
  cached: 'Cloaking could not be tested, as a cache answered.',
  noOtherView: 'Cloaking was not tested, as the page was not seen as any other audience.',
  silentCache:
    'A cache that gives no sign of itself and ignores the query cannot be ruled out. It would show every audience the same copy.',
});

/** The headings of the two sides of a comparison. */
export const SIDES = phrases('side', {
  startPage: 'The start page',
  invented: 'An invented address',
  served: 'As served',
  afterScripts: 'After scripts ran',
});

/** How a page was requested, where that was not plainly. */
export const VIEWS = phrases('view', {
  how: '$1 ($2)',
  rendered: 'in a browser',
  'past-cache': 'past any cache',
  'no-language': 'with no language set',
  'own-language': 'in the page’s language',
  screenshot: 'for a screenshot',
});

export const FILE_ERRORS = phrases('report-file', {
  notAReport: '$1 is not a Linksift JSON report, or is cut short.',
  newer: '$1 was written by a newer Linksift. Upgrade to read it.',
});
