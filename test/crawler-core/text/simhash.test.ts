import { describe, expect, it } from 'vitest';
import { hammingDistance, simhash } from '../../../crawler-core/text/similarity/simhash.ts';

const features = (prefix, length) => Array.from({ length }, (_, n) => [`${prefix}${n}`, 1]);
const distance = (a, b) => hammingDistance(simhash(a), simhash(b));

describe('simhash', () => {
  it('counts differing bits in both halves', () => {
    expect(hammingDistance([0, 0], [0xffffffff, 0xffffffff])).toBe(64);
    expect(hammingDistance([0x80000000, 5], [0, 6])).toBe(3);
  });

  it('ignores the order of features', () => {
    expect(distance(features('a', 20), features('a', 20).reverse())).toBe(0);
  });

  it('keeps similar sets near and unrelated ones far', () => {
    expect(distance(features('a', 200), features('a', 201))).toBeLessThan(6);
    expect(distance(features('a', 200), features('b', 200))).toBeGreaterThan(20);
  });

  it('lets a light feature move few bits', () => {
    expect(distance(features('a', 2), [...features('a', 2), ['b', 0.01]])).toBeLessThan(3);
    expect(distance(features('a', 2), [...features('a', 2), ['b', 1]])).toBeGreaterThan(5);
  });

  it('tells apart pairs of Chinese characters', () => {
    const characters = Array.from({ length: 30 }, (_, n) => String.fromCharCode(0x4e00 + (n % 6) * 256 + n));
    const hashes = characters.flatMap((a) => characters.map((b) => simhash([[a + b, 1]]).join()));
    expect(new Set(hashes).size).toBe(900);
  });
});
