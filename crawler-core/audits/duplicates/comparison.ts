import { excerpt } from '../evidence.ts';
import type { Contrast } from './contrast.ts';
import type { Difference, TextComparison } from './kinds.ts';

const SHOWN = { differences: 6, tokensAround: 5 };

/** Rounded down, so that only texts without a difference are 100% alike. */
export const rounded = (share: number): number => Math.floor(100 * share + 1e-9) / 100;
export const percent = (share: number): string => `${Math.round(100 * rounded(share))}%`;

/** A contrast, as evidence. */
export function comparisonOf({ sides: [{ page: a }, { page: b }], changes, similarity }: Contrast): TextComparison {
  const differences = changes.slice(0, SHOWN.differences).map(([own, other]): Difference => {
    const [before = '', after = ''] = excerpt(a.around(own, SHOWN.tokensAround));
    const [first = '', second = ''] = excerpt([a.quote(own), b.quote(other)]);
    return { before, first, second, after };
  });
  const partial = String(a.content.omitted) !== String(b.content.omitted);
  return {
    first: a.url,
    second: b.url,
    similarity: rounded(similarity),
    changes: changes.length,
    differences,
    partial,
  };
}
