// Greedy string tiling: long runs that two texts share are paired off wherever they stand, then shorter ones among the
// rest. Unlike a diff it takes linear time, and a paragraph that has moved is no change.
import { checksumOf } from '../words.ts';

const RUN_LENGTHS = [8, 3];
/** Single tokens are paired only inside a change this short. Further apart, they would be equal by chance. */
const MAX_SHORT_CHANGE = 16;
const NONE = -1;

export type TokenRange = [from: number, to: number];
/** A range of the first text, and the range that replaces it in the second. Either may be empty. */
export type TextChange = [inFirst: TokenRange, inSecond: TokenRange];

/** For each token of either text, the index of its match in the other text. */
type Partners = [ofFirst: Int32Array, ofSecond: Int32Array];

function isFree(partners: Int32Array, from: number, length: number): boolean {
  for (let at = from; at < from + length; at++) if (partners[at] !== NONE) return false;
  return true;
}

function pairRuns(first: number[], second: number[], [ofFirst, ofSecond]: Partners, length: number): void {
  // A hash table of chains, filled from the end, so that repeats of a run are used up in their order.
  const heads = new Int32Array(2 ** (34 - Math.clz32(second.length))).fill(NONE);
  const nexts = new Int32Array(second.length);
  const slotOf = (tokens: number[], at: number): number => checksumOf(tokens, at, at + length) & (heads.length - 1);
  const isRunAt = (own: number, other: number): boolean => {
    for (let at = 0; at < length; at++) if (first[own + at] !== second[other + at]) return false;
    return isFree(ofSecond, other, length);
  };
  for (let at = second.length - length; at >= 0; at--) {
    if (!isFree(ofSecond, at, length)) continue;
    const slot = slotOf(second, at);
    nexts[at] = heads[slot] ?? NONE;
    heads[slot] = at;
  }
  for (let at = 0; at + length <= first.length; at++) {
    if (!isFree(ofFirst, at, length)) continue;
    const slot = slotOf(first, at);
    let other = heads[slot] ?? NONE;
    while (other !== NONE && !isFree(ofSecond, other, length)) other = nexts[other] ?? NONE;
    heads[slot] = other;
    while (other !== NONE && !isRunAt(at, other)) other = nexts[other] ?? NONE;
    if (other === NONE) continue;
    for (let own = at; ofFirst[own] === NONE && ofSecond[other] === NONE && first[own] === second[other]; ) {
      ofFirst[own] = other;
      ofSecond[other++] = own++;
    }
  }
}

function gapsIn(partners: Int32Array): TokenRange[] {
  const gaps: TokenRange[] = [];
  for (let from = partners.indexOf(NONE), to = from; from >= 0; from = partners.indexOf(NONE, to)) {
    for (to = from; partners[to] === NONE; ) to++;
    gaps.push([from, to]);
  }
  return gaps;
}

/** Two gaps are one change if the same run comes before both, or after both. */
function changesIn([ofFirst, ofSecond]: Partners): TextChange[] {
  const others = gapsIn(ofSecond);
  const byStart = new Map(others.map((gap) => [gap[0], gap]));
  const byEnd = new Map(others.map((gap) => [gap[1], gap]));
  const unmatched = new Set(others);
  const changes = gapsIn(ofFirst).map((gap): TextChange => {
    const start = (ofFirst[gap[0] - 1] ?? NONE) + 1;
    const end = ofFirst[gap[1]] ?? ofSecond.length;
    return [
      gap,
      [byStart.get(start), byEnd.get(end)].find((other) => other && unmatched.delete(other)) ?? [start, start],
    ];
  });
  for (const gap of unmatched) {
    const start = (ofSecond[gap[0] - 1] ?? NONE) + 1;
    changes.push([[start, start], gap]);
  }
  return changes.sort((a, b) => a[0][0] - b[0][0]);
}

/** Returns the changes in the order of the first text. */
export function changesBetween(first: number[], second: number[]): TextChange[] {
  const partners: Partners = [new Int32Array(first.length).fill(NONE), new Int32Array(second.length).fill(NONE)];
  for (const length of RUN_LENGTHS) pairRuns(first, second, partners, length);
  for (const [[from, to], [otherFrom, otherTo]] of changesIn(partners)) {
    if (Math.max(to - from, otherTo - otherFrom) > MAX_SHORT_CHANGE) continue;
    for (let own = from, next = otherFrom; own < to; own++) {
      const offset = second.slice(next, otherTo).indexOf(first[own] ?? 0);
      if (offset < 0) continue;
      partners[0][own] = next + offset;
      partners[1][next + offset] = own;
      next += offset + 1;
    }
  }
  return changesIn(partners);
}
