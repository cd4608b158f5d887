/**
 * Works out how many views rule out chance, on a whole site. If a page picks its variant at random, one more view on
 * each side keeps the sides apart with probability p(1 − p), which is at most a quarter. Only pages that vary can pass
 * by chance, and nearly all of those are caught varying along the way. So the number of views rises with the number of
 * pages that were caught, and stays low on a site where nothing varies.
 */

export interface DifferenceKind {
  /** The difference adds spam or leaves the site, which an A/B test seldom does. */
  isBlatant: boolean;
  /** A render is compared with the page's source, so only one side can vary. */
  isOneSided: boolean;
}

/** A difference that turned out to be chance. `run` is the number of views for which it lasted. */
export type ChanceDifference = DifferenceKind & { run: number };

/** Views on each side. A page that varies at random passes them at most once in 128 times. */
const MIN_VIEWS = 4;
/** Once a page has been caught varying, the whole site may give a false finding once in this many crawls. */
const CRAWLS_PER_FALSE_FINDING = 400;
/** A one-sided difference must last this many times as long as the longest chance difference, up to a limit. */
const ONE_SIDED_RUN = { times: 3, max: 100 };

export class Odds {
  /** Advertisements that rotate say nothing about redirects, so blatant differences are counted apart. */
  readonly #chanceCount = { blatant: 0, plain: 0 };
  #longestRun = 0;

  /** For a crawl that stopped before chance differences could be counted. */
  static atWorst(comparisons: number): Odds {
    const odds = new Odds();
    odds.#chanceCount.plain = comparisons;
    return odds;
  }

  /** Counts a chance difference, and returns whether more views are now required. */
  count({ isBlatant, isOneSided, run }: ChanceDifference): boolean {
    const bar = (): string =>
      [false, true].map((rendered) => this.viewsFor({ isBlatant, isOneSided: true }, rendered)).join();
    const before = bar();
    this.#chanceCount[isBlatant ? 'blatant' : 'plain']++;
    if (isOneSided && !isBlatant) this.#longestRun = Math.max(this.#longestRun, run);
    return bar() !== before;
  }

  viewsFor({ isBlatant, isOneSided }: DifferenceKind, rendered = false): number {
    const chanceCount = this.#chanceCount[isBlatant ? 'blatant' : 'plain'];
    const views =
      chanceCount === 0 ? MIN_VIEWS : 1 + Math.ceil(Math.log2(CRAWLS_PER_FALSE_FINDING * (chanceCount + 1)) / 2);
    if (!isOneSided || !rendered || (isBlatant && chanceCount === 0)) return views;
    // With one side fixed, each view only halves the chance, so twice as many are needed.
    return Math.max(2 * views, isBlatant ? 0 : Math.min(ONE_SIDED_RUN.times * this.#longestRun, ONE_SIDED_RUN.max));
  }
}
