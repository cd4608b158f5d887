// The hashes in a fingerprint file. Any change here needs a new FINGERPRINT_VERSION.
import type { Form } from '../../model/facts.ts';
import type { Sample } from '../../model/fingerprints.ts';
import { wordsOf } from '../../text/words.ts';
import { fnv } from '../../util/hash.ts';

/** With one word in five changed, half of the three-word shingles survive. */
const SHINGLE_WORDS = 3;
/** A sample of this size measures a share to about five points either way. */
const SAMPLE_SIZE = 96;

/** 32-bit FNV-1a with a last mix, so that the lowest hashes are a fair sample. */
export function hashWords(words: readonly string[]): number {
  let hash = fnv(words.join(' '));
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

/** Drops invisible characters, ornate letter forms, dates and counters, so that none of them can disguise a copy. */
export const plainWords = (text: string): string[] =>
  wordsOf(text.normalize('NFKC').replace(/\p{Cf}/gu, '')).filter((word) => !/^\d|\d.*\d/.test(word));

/** A block with fewer words than a shingle counts as one shingle. */
export function shinglesOf(blocks: string[][]): Set<number> {
  const shingles = new Set<number>();
  for (const words of blocks.filter(({ length }) => length > 0)) {
    for (let start = 0; start === 0 || start + SHINGLE_WORDS <= words.length; start++) {
      shingles.add(hashWords(words.slice(start, start + SHINGLE_WORDS)));
    }
  }
  return shingles;
}

export const sampleOf = (shingles: Set<number>): Sample => ({
  hashes: [...shingles].sort((a, b) => a - b).slice(0, SAMPLE_SIZE),
  size: shingles.size,
});

/** Hidden fields are left out: a copy drops the token, or adds its own. */
export const passwordFormsOf = (forms: Form[]): number[] =>
  forms
    .filter(({ fields }) => fields.some(([, type]) => type === 'password'))
    .map(({ fields }) => hashWords(fields.filter(([, type]) => type !== 'hidden').flat()));
