/** The clues that a link's promise was not kept, and their weights. No single clue reaches the threshold. */

const POINTS = {
  'links-unmet': 3,
  'address-unmet': 2,
  'other-subject': 2,
  'shared-message': 4,
  'far-shorter': 3,
  shorter: 2,
  'lacks-most': 3,
  'lacks-parts': 2,
  'off-template': 2,
  'empty-list': 4,
  unfilled: 3,
  'lost-headline': 2,
  untitled: 1,
  'says-missing': 3,
  'only-notice': 3,
  'hints-missing': 1,
  'about-itself': 1,
  'offers-others': 2,
  replaced: 3,
  'dead-frame': 3,
  'error-markup': 2,
  noindex: 1,
  'lands-on-list': 4,
  'sent-home': 3,
  'lands-higher': 2,
  'loses-id': 2,
  'other-type': 4,
  'error-answer': 4,
  'page-for-file': 2,
} as const;

export type Clue = keyof typeof POINTS;

const THRESHOLD = 6;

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
