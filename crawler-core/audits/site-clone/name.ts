import { compareText } from '../../util/compare-text.ts';
import { plainWords } from './shingles.ts';

const SEPARATOR = /\s+[-–—·•:»›/]+\s+|\s*[|｜]\s*|[_－]/;
const NO_NAME = /^(home( ?page)?|index|welcome|(log|sign) ?(in|on)|untitled( document)?|account)$/i;
/** Shorter words that differ by a letter are simply other words. */
const LEAST_IMITATED = 5;

/** The part of a title that most of a site's titles have. Of a lone title, that is its last. */
export function nameOf(titles: string[]): string {
  const distinct = [...new Set(titles.filter(Boolean))];
  const counts = new Map<string, number>();
  for (const title of distinct) {
    const parts = title.split(SEPARATOR).filter((part) => plainWords(part).length > 0 && !NO_NAME.test(part));
    for (const part of new Set(distinct.length === 1 ? parts.slice(-1) : parts))
      counts.set(part, (counts.get(part) ?? 0) + 1);
  }
  const [name = '', count = 0] = [...counts].sort(([a, m], [b, n]) => n - m || compareText(a, b))[0] ?? [];
  return count >= Math.min(distinct.length, Math.max(2, distinct.length / 3)) ? name : '';
}

export const holdsName = (words: string[], name: string[]): boolean =>
  name.length > 0 && words.some((_, start) => name.every((word, offset) => words[start + offset] === word));

function isOneEditFrom(word: string, original: string): boolean {
  if (original.length < LEAST_IMITATED || Math.abs(word.length - original.length) > 1) return false;
  let same = 0;
  while (same < word.length && word[same] === original[same]) same++;
  const tail = Math.max(word.length, original.length) - same - 1;
  return tail <= 0 || word.slice(-tail) === original.slice(-tail);
}

/** Reads `examp1e` and `examples` as the name that they imitate. */
export const restoreName = (words: string[], name: string[]): string[] =>
  words.map((word) => name.find((original) => isOneEditFrom(word, original)) ?? word);
