// Compares the spelling of names by the pairs of letters that they share.

/** From this score on, one name is probably a typo or a renaming of the other. */
export const MIN_NAME_SIMILARITY = 0.55;
const MAX_COMPARED_CHARACTERS = 100;

/** Case and punctuation make no difference. */
export function letterPairsOf(name: string): Set<string> {
  const words = name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ');
  const plain = ` ${words.trim().slice(0, MAX_COMPARED_CHARACTERS)} `;
  const pairs = new Set<string>();
  for (let index = 0; index < plain.length - 1; index++) pairs.add(plain.slice(index, index + 2));
  return pairs;
}

export function diceCoefficient(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  return (2 * shared) / (a.size + b.size);
}

/** Whether one letter added, dropped or changed, or two neighbours swapped, turns one word into the other. */
export function isOneEditApart(a: string, b: string): boolean {
  if (a === b) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const sameAfter = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && sameAfter(2, 2);
  return sameAfter(1, 1) || sameAfter(1, 0) || sameAfter(0, 1) || isSwap;
}

const numbersIn = (name: string): string => name.match(/\d+/g)?.join() ?? '';

/** Article 1041 is no stand-in for 1047, however alike they are spelled. */
export function isOtherItem(a: string, b: string): boolean {
  return /\d/.test(a) && /\d/.test(b) && numbersIn(a) !== numbersIn(b);
}

export function closestTo(name: string, candidates: string[]): string | undefined {
  const own = letterPairsOf(name);
  let best: { candidate?: string; score: number } = { score: MIN_NAME_SIMILARITY };
  for (const candidate of candidates) {
    const score = diceCoefficient(own, letterPairsOf(candidate));
    if (score > best.score && !isOtherItem(name, candidate)) best = { candidate, score };
  }
  return best.candidate;
}
