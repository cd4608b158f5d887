/** The clues that a link's promise was not kept, and their weights. No single clue reaches the threshold. */

const POINTS = {
  'links-unmet': 3,
  'address-unmet': 2,
  'shared-message': 4,
  'far-shorter': 3,
  shorter: 2,
  'lacks-most': 3,
  'lacks-parts': 2,
  'empty-list': 4,
  unfilled: 3,
  'lost-headline': 2,
  untitled: 1,
  'says-missing': 3,
  'offers-others': 2,
  'error-markup': 2,
  noindex: 1,
  'lands-on-list': 4,
  'lands-higher': 2,
  'loses-id': 2,
  'other-type': 4,
  'page-for-file': 2,
} as const;

export type Clue = keyof typeof POINTS;

const THRESHOLD = 6;

export const CLUE_NAMES: Record<Clue, string> = {
  'links-unmet': 'the words of its links are not on it',
  'address-unmet': 'the words of its address are not on it',
  'shared-message': 'pages linked under other names have the same message',
  'far-shorter': 'it has a fraction of the text of similar pages',
  shorter: 'it has little text',
  'lacks-most': 'it lacks nearly all the parts that similar pages have',
  'lacks-parts': 'it lacks parts that similar pages have',
  'empty-list': 'its list is empty',
  unfilled: 'its template is not filled in',
  'lost-headline': 'its title is nowhere on it, unlike those of similar pages',
  untitled: 'it has no title of its own',
  'says-missing': 'it says that something is missing',
  'offers-others': 'it suggests other pages in its place',
  'error-markup': 'it has the markup of an error message',
  noindex: 'it asks not to be indexed, unlike similar pages',
  'lands-on-list': 'it redirects to the home page or a list',
  'lands-higher': 'it redirects to a more general page',
  'loses-id': 'the redirect loses its id',
  'other-type': 'similar addresses answer with another type of content',
  'page-for-file': 'a page answers in place of a file',
};

export interface Score {
  total: number;
  threshold: number;
  /** The weightiest first. */
  clues: { clue: Clue; points: number }[];
}

export function scoreOf(found: Set<Clue>): Score {
  const clues = [...found].map((clue) => ({ clue, points: POINTS[clue] })).sort((a, b) => b.points - a.points);
  return { total: clues.reduce((sum, { points }) => sum + points, 0), threshold: THRESHOLD, clues };
}

/** An honest page can show all of these at once, so they count only beside another clue. */
const OF_THIN_PAGE: Clue[] = ['far-shorter', 'shorter', 'lacks-most', 'lacks-parts', 'untitled', 'noindex'];

export const areEnough = (clues: Set<Clue>): boolean =>
  scoreOf(clues).total >= THRESHOLD && [...clues].some((clue) => !OF_THIN_PAGE.includes(clue));

/** Returns the clues that hold. */
export const cluesAmong = (tests: Partial<Record<Clue, boolean>>): Set<Clue> =>
  new Set((Object.keys(tests) as Clue[]).filter((clue) => tests[clue]));
