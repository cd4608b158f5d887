import type { Pair } from '../../text/similarity/banding.ts';
import type { RawFinding } from '../kind-info.ts';
import { comparisonOf } from './comparison.ts';
import { contrastOf } from './contrast.ts';
import type { Group } from './copies.ts';
import type { TextComparison } from './kinds.ts';
import type { Library } from './library.ts';

const OTHERS_SHOWN = 5;

/** The most frequent, and of those the longest. */
function usualOf(names: string[]): string {
  const counts = new Map<string, number>();
  for (const name of names.filter(Boolean)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([a, first], [b, second]) => second - first || b.length - a.length)[0]?.[0] ?? '';
}

/** One finding for each page of a set. `firstOf` gives the page that stood for an exact copy when the set was found. */
export async function reportKeywordSet(
  { members, ties }: Group,
  firstOf: (page: number) => number,
  library: Library,
): Promise<RawFinding[]> {
  const partners = new Map<number, number>();
  for (const { pair } of ties) partners.set(...pair).set(pair[1], pair[0]);
  const pages: { url: string; keyword: string; comparison: TextComparison }[] = [];
  await library.each(
    members.map(({ page }): Pair => [page, partners.get(firstOf(page)) ?? page]),
    (_, [own, other]) => {
      const contrast = contrastOf(own, other);
      const keyword = usualOf(contrast.sides[0].names) || own.content.title;
      pages.push({ url: own.url, keyword, comparison: comparisonOf(contrast) });
    },
  );
  const sample = pages.slice(0, OTHERS_SHOWN + 1).map(({ url, keyword }) => ({ url, keyword }));
  return pages.map(({ url, keyword, comparison }) => {
    const others = sample.filter((other) => other.url !== url).slice(0, OTHERS_SHOWN);
    return {
      kind: 'doorway',
      url,
      // It leads to no page in particular.
      related: [],
      message: `Is one of ${pages.length} pages that say the same but for a keyword, here “${keyword}”.`,
      evidence: { sign: 'keyword-set', keyword, size: pages.length, others, comparison },
    };
  });
}
