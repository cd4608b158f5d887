// A comparison of two pages, as evidence in a finding.
import { excerpt } from '../evidence.ts';
import type { TextDiff } from './text-diff.ts';

/** One place where two texts differ. */
export interface Difference {
  /** The words just before it, and just after. */
  before: string;
  after: string;
  /** What each page has there. One may be empty. */
  first: string;
  second: string;
}

/** Two pages, word by word. */
export interface TextComparison {
  first: string;
  second: string;
  /** The share of their words that they have in common. */
  similarity: number;
  /** How many places differ. */
  changes: number;
  /** The first few differences. */
  differences: Difference[];
  /** The texts are long, and only their starts and ends were compared. */
  partial: boolean;
}

const SHOWN = { differences: 6, tokensAround: 5 };

/** Rounded down, so that only texts without a difference are 100% alike. */
export const floorShare = (share: number): number => Math.floor(100 * share + 1e-9) / 100;
export const percent = (share: number): string => `${Math.round(100 * floorShare(share))}%`;

export function comparisonOf({ sides: [{ page: a }, { page: b }], changes, similarity }: TextDiff): TextComparison {
  const differences = changes.slice(0, SHOWN.differences).map(([own, other]): Difference => {
    const [before = '', after = ''] = excerpt(a.around(own, SHOWN.tokensAround));
    const [first = '', second = ''] = excerpt([a.quote(own), b.quote(other)]);
    return { before, first, second, after };
  });
  const partial = String(a.content.omitted) !== String(b.content.omitted);
  const urls = { first: a.url, second: b.url };
  return { ...urls, similarity: floorShare(similarity), changes: changes.length, differences, partial };
}
