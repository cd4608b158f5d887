/**
 * How many looks make a difference more than chance, on a whole site.
 *
 * Where a page picks its variant at random, one more look on each side keeps them apart with a chance of p(1 − p),
 * which is a quarter at most, whatever the coin. Only pages that vary can pass by chance, and nearly all of those are
 * caught varying on the way. So the bar rises with the number that were caught, and stays low on a site that has none.
 */

export interface DifferenceKind {
  /** It adds spam or leaves the site, as an A/B test seldom does. */
  isBlatant: boolean;
  /** It holds a render against a page's source. */
  isOneSided: boolean;
}

/** A difference that did not last, and the number of looks for which it did. */
export type Fluke = DifferenceKind & { run: number };

/** Looks on each side. One page that varies passes them once in 128 times at most. */
const LEAST_LOOKS = 4;
/** Once some have been caught, all the rest together may pass once in so many crawls. */
const ODDS = 400;
/** A page's source never varies as its scripts do, so a render must outlast any fluke by this factor, up to a limit. */
const OUTLAST = { times: 3, most: 100 };

export class Odds {
  /** Advertisements that rotate say nothing about redirects, so blatant differences are counted apart. */
  readonly #flukes = { blatant: 0, plain: 0 };
  #longestRun = 0;

  /** For when the flukes cannot be counted. */
  static atWorst(comparisons: number): Odds {
    const odds = new Odds();
    odds.#flukes.plain = comparisons;
    return odds;
  }

  /** Says whether that raised the bar. */
  count({ isBlatant, isOneSided, run }: Fluke): boolean {
    const bar = (): string =>
      [false, true].map((rendered) => this.viewsFor({ isBlatant, isOneSided: true }, rendered)).join();
    const before = bar();
    this.#flukes[isBlatant ? 'blatant' : 'plain']++;
    if (isOneSided && !isBlatant) this.#longestRun = Math.max(this.#longestRun, run);
    return bar() !== before;
  }

  viewsFor({ isBlatant, isOneSided }: DifferenceKind, rendered = false): number {
    const flukes = this.#flukes[isBlatant ? 'blatant' : 'plain'];
    const views = flukes === 0 ? LEAST_LOOKS : 1 + Math.ceil(Math.log2(ODDS * (flukes + 1)) / 2);
    if (!isOneSided || !rendered || (isBlatant && flukes === 0)) return views;
    // With one side fixed, a look only halves the chance.
    return Math.max(2 * views, isBlatant ? 0 : Math.min(OUTLAST.times * this.#longestRun, OUTLAST.most));
  }
}
