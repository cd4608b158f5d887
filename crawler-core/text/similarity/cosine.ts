type Vector = ReadonlyMap<string, number>;

/** Maps each term to its count times its weight. */
export function vectorOf(terms: string[], weightOf: (term: string) => number): Vector {
  const vector = new Map<string, number>();
  for (const term of terms) vector.set(term, (vector.get(term) ?? 0) + weightOf(term));
  return vector;
}

function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (const [term, value] of a) sum += value * (b.get(term) ?? 0);
  return sum;
}

/** Returns a similarity from 0 to 1. Two empty vectors score 1. */
export function cosine(a: Vector, b: Vector): number {
  if (a.size === 0 || b.size === 0) return Number(a.size === b.size);
  return Math.min(1, dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)));
}
