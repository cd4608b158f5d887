// Charikar's Simhash: each bit says on which side of a random hyperplane the features lie.
// Only the hash comes from simhash-js. Its own SimHash has 32 bits, and its Comparator miscounts them.
import { Jenkins } from 'simhash-js';

export const SIMHASH_BITS = 64;

/** 64 bits, as two unsigned halves. */
export type Simhash = readonly [high: number, low: number];

const jenkins = new Jenkins();
const encoder = new TextEncoder();

/** Jenkins reads one byte per character; given wider ones, it collides. */
function asBytes(text: string): string {
  return /[^ -~]/.test(text) ? Array.from(encoder.encode(text), (byte) => String.fromCharCode(byte)).join('') : text;
}

/**
 * Spreads a hash into one signed number per bit, by MurmurHash3's finaliser. The usual +1 or -1 from the hash's own
 * bits would not do: a handful of features would often tie, and the library's signed rotation biases those bits.
 */
function coordinate(hash: number, bit: number): number {
  let mixed = hash + Math.imul(bit, 0x9e3779b9);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Hashes features with their weights, so that similar sets differ in few bits. */
export function simhash(features: Iterable<readonly [feature: string, weight: number]>): Simhash {
  const sums = new Array<number>(SIMHASH_BITS).fill(0);
  for (const [feature, weight] of features) {
    const bytes = asBytes(feature);
    for (const half of [0, 1]) {
      jenkins.pc = half;
      const hash = Number.parseInt(jenkins.hash32(bytes), 16);
      for (let bit = half * 32; bit < half * 32 + 32; bit++) {
        sums[bit] = (sums[bit] ?? 0) + weight * coordinate(hash, bit);
      }
    }
  }
  const signs = (half: number[]): number => half.reduce((bits, sum) => bits * 2 + (sum > 0 ? 1 : 0), 0);
  return [signs(sums.slice(0, 32)), signs(sums.slice(32))];
}

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function hammingDistance(a: Simhash, b: Simhash): number {
  return countBits(a[0] ^ b[0]) + countBits(a[1] ^ b[1]);
}
