/** How alike two names are in spelling, by the runs of letters that they share. */

/** From here on, one name is likely a slip or a renaming of the other. */
export const ALIKE = 0.55;

/** Pairs of letters. Case and punctuation make no difference. */
export function letterPairsOf(name: string): Set<string> {
  const plain = ` ${name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .slice(0, 100)} `;
  return new Set(Array.from({ length: plain.length - 1 }, (_, index) => plain.slice(index, index + 2)));
}

/** Dice's coefficient, from 0 to 1. */
export function likeness(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  return (2 * shared) / (a.size + b.size);
}

const numbersIn = (name: string): string => name.match(/\d+/g)?.join() ?? '';

/** Article 1041 is no stand-in for 1047, however alike they are spelled. */
export function isOtherItem(a: string, b: string): boolean {
  const [first, second] = [numbersIn(a), numbersIn(b)];
  return first !== '' && second !== '' && first !== second;
}

export function closestTo(name: string, candidates: string[]): string | undefined {
  const own = letterPairsOf(name);
  let best: { candidate?: string; score: number } = { score: ALIKE };
  for (const candidate of candidates) {
    const score = likeness(own, letterPairsOf(candidate));
    if (score > best.score && !isOtherItem(name, candidate)) best = { candidate, score };
  }
  return best.candidate;
}
