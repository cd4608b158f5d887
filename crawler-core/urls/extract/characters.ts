// Classifies characters by their role in a link. The classes are bits, so that one test covers several.

/** A letter or combining mark of any script but Chinese, Japanese and Korean. */
const LETTER = 1;
export const DIGIT = 2;
/** Hyphen and underscore. */
export const DASH = 4;
/** These scripts use no spaces, so a character may belong to the link or to the sentence around it. */
export const CJK = 8;
/** Emoji, arrows and other pictorial symbols, such as ©. They end a path, but a few hosts contain them. */
export const EMOJI = 16;
/** A character that is never part of a link. */
export const STOP = 32;
const PUNCTUATION = 64;

export const ALPHANUMERIC = LETTER | DIGIT;
export const LABEL = ALPHANUMERIC | DASH;

/** The first row that fits decides. */
const CLASSES: [RegExp, number][] = [
  [/[0-9]/, DIGIT],
  [/[-_]/, DASH],
  [/[<>"`]/, STOP],
  [/[A-Za-z]/, LETTER],
  // These non-ASCII marks and the zero-width joiners occur in Wikipedia's URLs, so they do not end a link.
  [/[!-~–·・¡¿°]|\u200c|\u200d/, PUNCTUATION],
  [/[\p{So}\p{Extended_Pictographic}\u2190-\u21ff]|\p{Emoji_Modifier}|\ufe0f|\u20e3/u, EMOJI],
  [/[\p{Z}\p{C}\p{P}\p{No}\p{Default_Ignorable_Code_Point}´＄＋＜＝＞＾｀｜～￠-￦]/u, STOP],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Bopomofo}\u3000-\u30ff\uff00-\uffef]/u, CJK],
  [/[\p{L}\p{M}\p{N}]/u, LETTER],
];

/** The class of each UTF-16 unit. It is filled as characters are met, which costs nothing at start-up. */
const known = new Uint8Array(0x10000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return CLASSES.find(([pattern]) => pattern.test(character))?.[1] ?? PUNCTUATION;
}

function learnClassAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  if (code < 0xd800 || code > 0xdfff) {
    known[code] = classify(code);
    return known[code];
  }
  const pair = text.codePointAt(code < 0xdc00 ? index : index - 1) ?? 0;
  return pair > 0xffff ? classify(pair) : STOP;
}

/** Both halves of a surrogate pair have the pair's class. Beyond either end of the text is STOP. */
export function classAt(text: string, index: number): number {
  if (index < 0 || index >= text.length) return STOP;
  return known[text.charCodeAt(index)] || learnClassAt(text, index);
}

/** The end of the run of characters in `classes` that begins at `start`. */
export function skip(text: string, start: number, classes: number): number {
  let end = start;
  while (end < text.length && (known[text.charCodeAt(end)] || learnClassAt(text, end)) & classes) end++;
  return end;
}

/** The start of the run of characters in `classes` that ends at `end`, but not before `floor`. */
export function skipBack(text: string, end: number, classes: number, floor: number): number {
  let start = end;
  while (start > floor && classAt(text, start - 1) & classes) start--;
  return start;
}

/** Where a sticky pattern's match at `index` ends, or -1 if there is none. */
export function matchEnd(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

export function matchesAt(pattern: RegExp, text: string, index: number): boolean {
  return matchEnd(pattern, text, index) >= 0;
}
