// Words as numbers, for comparing a great many texts. Case, accents, invisible characters and look-alike letters make
// no difference. In scripts without spaces each character is a token, and counts as half a word.

import { UNSPACED } from './words.ts';

const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
const INVISIBLE = /\p{Cf}|[\u0300-\u036f]/u;
const IN_WORD = /[\p{L}\p{M}\p{N}\p{Cs}]/u;

/** Cyrillic and Greek letters, each followed by the Latin letter that it, or its capital, passes for. */
const TWINS = 'аa вb сc ԁd еe һh нh іi јj кk мm оo рp ԛq ѕs тt ԝw хx уy αa βb εe ζz ηh ιi κk μm νv οo ρp τt υu χx';
const LATIN_TWIN = new Map(TWINS.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));

const [SEPARATOR, SKIPPED, LETTER, DIGIT, CHARACTER] = [1, 2, 3, 4, 5];
/** For each UTF-16 unit that has been met: its class, and below that the 16 bits of its plain form. */
const readings = new Int32Array(0x10000);

function learn(unit: number): number {
  const sign = String.fromCharCode(unit);
  const bare = sign.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  const lower = (bare.length === 1 ? bare : sign).toLowerCase();
  const plain = LATIN_TWIN.get(lower) ?? lower;
  let type = /\p{Nd}/u.test(plain) ? DIGIT : LETTER;
  if (INVISIBLE.test(sign)) type = SKIPPED;
  else if (!IN_WORD.test(sign)) type = SEPARATOR;
  else if (IS_UNSPACED.test(sign)) type = CHARACTER;
  const reading = (type << 16) | plain.charCodeAt(0);
  readings[unit] = reading;
  return reading;
}

export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (product >>> 13);
}

/** A token's two lowest bits say what it is. */
const [HAS_DIGIT, IS_CHARACTER] = [1, 2];
export const hasDigit = (token: number): boolean => (token & HAS_DIGIT) !== 0;
export const isCharacter = (token: number): boolean => (token & IS_CHARACTER) !== 0;

/** Where `spans` is given, it gets each token's start and end in the text. */
export function tokensOf(text: string, spans?: number[]): number[] {
  const tokens: number[] = [];
  let [start, hash, flags] = [-1, 0, 0];
  for (let at = 0; at <= text.length; at++) {
    const unit = at < text.length ? text.charCodeAt(at) : 32;
    const reading = readings[unit] || learn(unit);
    const type = reading >> 16;
    if (type === LETTER || type === DIGIT) {
      if (start < 0) start = at;
      if (type === DIGIT) flags = HAS_DIGIT;
      hash = (Math.imul(hash, 0x01000193) + reading) | 0;
    } else if (type !== SKIPPED) {
      if (start >= 0) {
        tokens.push((mix(1, hash) << 2) | flags);
        spans?.push(start, at);
        start = -1;
        hash = flags = 0;
      }
      if (type === CHARACTER) {
        tokens.push((mix(1, reading) << 2) | IS_CHARACTER);
        spans?.push(at, at + 1);
      }
    }
  }
  return tokens;
}

export function countWords(tokens: readonly number[], from = 0, to = tokens.length): number {
  let words = 0;
  for (let at = from; at < to; at++) words += isCharacter(tokens[at] ?? 0) ? 0.5 : 1;
  return words;
}

/** Of a run of tokens, in 32 bits. */
export function checksumOf(tokens: readonly number[], from = 0, to = tokens.length): number {
  let checksum = 1;
  for (let at = from; at < to; at++) checksum = mix(checksum, tokens[at] ?? 0);
  return checksum;
}
