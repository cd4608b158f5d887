/** Scripts that are written without spaces. */
export const UNSPACED =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const UNSPACED_RUN = new RegExp(`([${UNSPACED}]+)`, 'u');
/** All of those scripts lie above this. */
const MAY_BE_UNSPACED = /[\u0e00-\uffff]/;

interface Split {
  words: string[];
  pairs?: string[];
}

const CACHED_CHARACTERS = 5e5;
/** The same blocks come up on every page of a site, and in every look at a page. */
const cache = new Map<string, Split>();
let cached = 0;

function splitAnew(text: string): Split {
  const runs: string[] = text.toLowerCase().match(WORD) ?? [];
  if (!MAY_BE_UNSPACED.test(text)) return { words: runs };
  const split: Split = { words: [] };
  for (const run of runs) {
    // Every second piece is an unspaced one.
    for (const [place, piece] of run.split(UNSPACED_RUN).entries()) {
      if (piece === '') continue;
      if (place % 2 === 0 || piece.length === 1) split.words.push(piece);
      else for (let index = 1; index < piece.length; index++) split.words.push(piece.slice(index - 1, index + 1));
    }
  }
  return split;
}

function splitOf(text: string): Split {
  let split = cache.get(text);
  if (!split) {
    if (cached > CACHED_CHARACTERS) {
      cache.clear();
      cached = 0;
    }
    split = splitAnew(text);
    cache.set(text, split);
    cached += text.length;
  }
  return split;
}

/** Lower-case words. Text without spaces gives overlapping pairs of characters, the same on every platform. */
export const wordsOf = (text: string): readonly string[] => splitOf(text).words;

const [UNKNOWN, BETWEEN, IN_WORD, HALF_WORD] = [0, 1, 2, 3];
/** By UTF-16 unit, filled in as each is first met. */
const sorts = new Uint8Array(0x10000);

function sortOf(code: number): number {
  if (sorts[code] === UNKNOWN) {
    const character = String.fromCharCode(code);
    sorts[code] = UNSPACED_RUN.test(character) ? HALF_WORD : character.search(WORD) === 0 ? IN_WORD : BETWEEN;
  }
  return sorts[code] as number;
}

/** Counts without splitting, and stops once it is past `most`. */
function countWords(texts: string[], most = Number.POSITIVE_INFINITY): number {
  let size = 0;
  for (const text of texts) {
    for (let index = 0, last = BETWEEN; index < text.length && size <= most; index++) {
      const sort = sortOf(text.charCodeAt(index));
      if (sort === HALF_WORD) size += 0.5;
      else if (sort === IN_WORD && last !== IN_WORD) size++;
      last = sort;
    }
  }
  return size;
}

/** Roughly the number of words. Two characters of Chinese say about as much as one English word. */
export const sizeOf = (texts: string[]): number => Math.round(countWords(texts));

export const isAtMost = (texts: string[], words: number): boolean => countWords(texts, words) <= words;

/** Neighbouring words, which two texts on one topic seldom share. */
export function pairsOf(texts: string[]): Set<string> {
  const pairs = new Set<string>();
  for (const split of texts.map(splitOf)) {
    split.pairs ??= split.words.slice(1).map((word, index) => `${split.words[index]} ${word}`);
    for (const pair of split.pairs) pairs.add(pair);
  }
  return pairs;
}

/** The share of `part` that is in `whole`; all of nothing. */
export function shareIn(part: Set<string>, whole: Set<string>): number {
  let shared = 0;
  for (const item of part) if (whole.has(item)) shared++;
  return part.size === 0 ? 1 : shared / part.size;
}
