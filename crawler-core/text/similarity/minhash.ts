// One-permutation MinHash: each shingle is hashed once, into one of the slots, and each slot keeps its lowest. Two texts
// agree in a slot about as often as their shingles' Jaccard similarity. One byte of each slot is enough to tell.
import { isUnspaced, mix } from '../words.ts';

export const SIGNATURE_BYTES = 126;

const EMPTY = 0x7fffffff;
const lowest = new Int32Array(SIGNATURE_BYTES);
const slotOf = (hash: number): number => (hash >>> 1) % SIGNATURE_BYTES;

/**
 * A shingle is two words, or three characters of a script without spaces. With one word in five changed, over 40% of
 * those are left in common; of four-word shingles it can be 11%, which banding cannot tell from chance.
 */
export function signatureOf(blocks: readonly number[][]): Uint8Array {
  lowest.fill(EMPTY);
  for (const tokens of blocks) {
    for (let at = 0; at < Math.max(1, tokens.length - 1); at++) {
      const first = tokens[at] ?? 0;
      const pair = mix(mix(1, first), tokens[at + 1] ?? 0);
      const shingle = isUnspaced(first) ? mix(pair, tokens[at + 2] ?? 0) : pair;
      const slot = slotOf(shingle);
      lowest[slot] = Math.min(lowest[slot] ?? EMPTY, mix(shingle, 2) >>> 2);
    }
  }
  const signature = new Uint8Array(SIGNATURE_BYTES);
  if (blocks.length === 0) return signature;
  for (let slot = 0; slot < SIGNATURE_BYTES; slot++) {
    // A short text leaves slots empty. Each borrows from others, in an order that is the same for every text.
    let source = slot;
    for (let attempt = 1; lowest[source] === EMPTY; attempt++) source = slotOf(mix(mix(1, slot), attempt));
    signature[slot] = mix(lowest[source] ?? 0, slot) >>> 24;
  }
  return signature;
}

/** `a` and `b` are the indexes of two signatures in `signatures`. */
export function estimateJaccard(signatures: Uint8Array, a: number, b: number): number {
  let equal = 0;
  for (let slot = 0; slot < SIGNATURE_BYTES; slot++) {
    if (signatures[a * SIGNATURE_BYTES + slot] === signatures[b * SIGNATURE_BYTES + slot]) equal++;
  }
  return equal / SIGNATURE_BYTES;
}
