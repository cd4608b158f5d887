// The tokenizer. A word is a run of letters, marks and digits. In scripts without spaces, each character counts as half
// a word. Words come as strings (`wordsOf`), as hashes for comparing many texts (`tokensOf`), or as a count (`sizeOf`).

const UNSPACED_RUN = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;
/** A quick first test, as all scripts without spaces lie in this range. */
const MAY_BE_UNSPACED = /[\u0e00-\uffff]/;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

function split(text: string): string[] {
  const runs: string[] = text.toLowerCase().match(WORD) ?? [];
  if (!MAY_BE_UNSPACED.test(text)) return runs;
  const words: string[] = [];
  for (const run of runs) {
    // Splitting on a capture group puts the unspaced pieces at the odd indexes.
    for (const [index, piece] of run.split(UNSPACED_RUN).entries()) {
      if (piece === '') continue;
      if (index % 2 === 0 || piece.length === 1) words.push(piece);
      else for (let end = 2; end <= piece.length; end++) words.push(piece.slice(end - 2, end));
    }
  }
  return words;
}

const MAX_CACHED_CHARACTERS = 5e5;
/** The same blocks come up on every page of a site, and in every view of a page. */
const cache = new Map<string, { words: string[]; pairs?: string[] }>();
let cachedCharacters = 0;

function cachedSplit(text: string): { words: string[]; pairs?: string[] } {
  let entry = cache.get(text);
  if (!entry) {
    if (cachedCharacters > MAX_CACHED_CHARACTERS) {
      cache.clear();
      cachedCharacters = 0;
    }
    entry = { words: split(text) };
    cache.set(text, entry);
    cachedCharacters += text.length;
  }
  return entry;
}

/**
 * Returns lower-case words, or overlapping pairs of characters for text without spaces. Stored fingerprints are hashes
 * of these words, so any change here needs a new FINGERPRINT_VERSION.
 */
export const wordsOf = (text: string): readonly string[] => cachedSplit(text).words;

export const bigramsOf = (words: readonly string[]): string[] =>
  words.slice(1).map((word, index) => `${words[index]} ${word}`);

/** Returns the pairs of neighbouring words, which two different texts on one topic seldom share. */
export function pairsOf(texts: string[]): Set<string> {
  const pairs = new Set<string>();
  for (const entry of texts.map(cachedSplit)) {
    entry.pairs ??= bigramsOf(entry.words);
    for (const pair of entry.pairs) pairs.add(pair);
  }
  return pairs;
}

/** Returns the share of `part` that is also in `whole`, or 1 if `part` is empty. */
export function shareIn(part: Set<string>, whole: Set<string>): number {
  let shared = 0;
  for (const item of part) if (whole.has(item)) shared++;
  return part.size === 0 ? 1 : shared / part.size;
}

/** Cyrillic and Greek letters, each followed by the Latin letter that it, or its capital, looks like. */
const HOMOGLYPHS = 'аa вb сc ԁd еe һh нh іi јj кk мm оo рp ԛq ѕs тt ԝw хx уy αa βb εe ζz ηh ιi κk μm νv οo ρp τt υu χx';
const LATIN_LOOK_ALIKE = new Map(HOMOGLYPHS.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));

const CLASS = { separator: 1, invisible: 2, letter: 3, digit: 4, unspaced: 5 };
/** For each UTF-16 unit seen so far: its class in the high 16 bits, and its normalised form in the low 16. */
const characterTable = new Int32Array(0x10000);

const isSurrogate = (unit: number): boolean => unit >= 0xd800 && unit <= 0xdfff;

function classify(unit: number): number {
  const character = String.fromCharCode(unit);
  const unaccented = character.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  const lower = (unaccented.length === 1 ? unaccented : character).toLowerCase();
  const normal = LATIN_LOOK_ALIKE.get(lower) ?? lower;
  let type = /\p{Nd}/u.test(normal) ? CLASS.digit : CLASS.letter;
  if (/\p{Cf}|[\u0300-\u036f]/u.test(character)) type = CLASS.invisible;
  else if (character.search(WORD) < 0 && !isSurrogate(unit)) type = CLASS.separator;
  else if (UNSPACED_RUN.test(character)) type = CLASS.unspaced;
  const entry = (type << 16) | normal.charCodeAt(0);
  characterTable[unit] = entry;
  return entry;
}

/** Counts without splitting, and stops once the count is past `max`. */
function countUpTo(texts: string[], max: number): number {
  let count = 0;
  for (const text of texts) {
    for (let index = 0, wasInWord = false; index < text.length && count <= max; index++) {
      const unit = text.charCodeAt(index);
      const type = (characterTable[unit] || classify(unit)) >> 16;
      if (type === CLASS.invisible) continue;
      // Surrogates are mostly emoji, which add nothing to a text’s length.
      const isInWord: boolean = (type === CLASS.letter || type === CLASS.digit) && !isSurrogate(unit);
      if (type === CLASS.unspaced) count += 0.5;
      else if (isInWord && !wasInWord) count++;
      wasInWord = isInWord;
    }
  }
  return count;
}

/** Returns roughly the number of words. Two characters of Chinese say about as much as one English word. */
export const sizeOf = (texts: string[]): number => Math.round(countUpTo(texts, Infinity));

/** The same for one text, and not rounded, so that such counts can be added up. */
export const wordCountOf = (text: string): number => countUpTo([text], Infinity);

export const isAtMost = (texts: string[], words: number): boolean => countUpTo(texts, words) <= words;

export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (product >>> 13);
}

/** The two lowest bits of a token. */
const FLAG = { hasDigit: 1, isUnspaced: 2 };
export const hasDigit = (token: number): boolean => (token & FLAG.hasDigit) !== 0;
export const isUnspaced = (token: number): boolean => (token & FLAG.isUnspaced) !== 0;

/**
 * Returns a hash for each word or unspaced character. Case, accents, invisible characters and look-alike letters make
 * no difference. Each token’s start and end in the text are appended to `spans`.
 */
export function tokensOf(text: string, spans?: number[]): number[] {
  const tokens: number[] = [];
  for (let at = 0, start = -1, hash = 0, flags = 0; at <= text.length; at++) {
    // A space after the text ends its last word.
    const unit = at < text.length ? text.charCodeAt(at) : 32;
    const entry = characterTable[unit] || classify(unit);
    const type = entry >> 16;
    if (type === CLASS.letter || type === CLASS.digit) {
      if (start < 0) start = at;
      if (type === CLASS.digit) flags = FLAG.hasDigit;
      hash = (Math.imul(hash, 0x01000193) + entry) | 0;
    } else if (type !== CLASS.invisible) {
      if (start >= 0) {
        tokens.push((mix(1, hash) << 2) | flags);
        spans?.push(start, at);
        start = -1;
        hash = flags = 0;
      }
      if (type === CLASS.unspaced) {
        tokens.push((mix(1, entry) << 2) | FLAG.isUnspaced);
        spans?.push(at, at + 1);
      }
    }
  }
  return tokens;
}

export function countWords(tokens: readonly number[], from = 0, to = tokens.length): number {
  let words = 0;
  for (let at = from; at < to; at++) words += isUnspaced(tokens[at] ?? 0) ? 0.5 : 1;
  return words;
}

export function checksumOf(tokens: readonly number[], from = 0, to = tokens.length): number {
  let checksum = 1;
  for (let at = from; at < to; at++) checksum = mix(checksum, tokens[at] ?? 0);
  return checksum;
}
