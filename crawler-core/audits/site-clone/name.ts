// Finds a site’s name in its titles, and imitations of that name in a page.
import { compareText } from '../../util/compare-text.ts';
import { countEach } from '../../util/count-each.ts';
import { plainWords } from './shingles.ts';

const SEPARATOR = /\s+[-–—·•:»›/]+\s+|\s*[|｜]\s*|[_－]/;
const NO_NAME = /^(home( ?page)?|index|welcome|(log|sign) ?(in|on)|untitled( document)?|account)$/i;
/** Shorter words that differ by a letter are simply other words. */
const MIN_IMITATED_LETTERS = 5;

/** Returns the part that most of a site’s titles share, or the last part if there is only one title. */
export function nameOf(titles: string[]): string {
  const distinct = [...new Set(titles.filter(Boolean))];
  const candidates = distinct.flatMap((title) => {
    const parts = title.split(SEPARATOR).filter((part) => plainWords(part).length > 0 && !NO_NAME.test(part));
    return distinct.length === 1 ? parts.slice(-1) : [...new Set(parts)];
  });
  const [name = '', count = 0] =
    [...countEach(candidates)].sort(([a, m], [b, n]) => n - m || compareText(a, b))[0] ?? [];
  return count >= Math.min(distinct.length, Math.max(2, distinct.length / 3)) ? name : '';
}

export const holdsName = (words: string[], name: string[]): boolean =>
  name.length > 0 && words.some((_, start) => name.every((word, offset) => words[start + offset] === word));

function isOneEditFrom(word: string, original: string): boolean {
  if (original.length < MIN_IMITATED_LETTERS || Math.abs(word.length - original.length) > 1) return false;
  let same = 0;
  while (same < word.length && word[same] === original[same]) same++;
  const tail = Math.max(word.length, original.length) - same - 1;
  return tail <= 0 || word.slice(-tail) === original.slice(-tail);
}

/** Reads `examp1e` and `examples` as the name that they imitate. */
export const restoreName = (words: string[], name: string[]): string[] =>
  words.map((word) => name.find((original) => isOneEditFrom(word, original)) ?? word);
