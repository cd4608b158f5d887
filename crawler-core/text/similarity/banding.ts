// Texts whose signatures agree in a whole band fall into one bucket. With 42 bands of 3, that happens to 97% of the
// pairs that have 43% of their shingles in common. No bucket is compared all with all, so the work stays linear.
import { Buckets } from './buckets.ts';
import { resemblance, SIGNATURE_BYTES } from './minhash.ts';

const BAND = 3;
/** In a bucket, a text meets the first one and this many before itself. */
const NEIGHBOURS = 2;
/** Of all that a text meets, the closest are kept. */
const CANDIDATES = 3;

export type Pair = [earlier: number, later: number];

/**
 * Pairs of `texts` that may be alike: each text with its closest earlier one, then with its other candidates.
 * Texts are places in `signatures`; only their order decides which pairs are tried.
 */
export function candidatePairs(
  signatures: Uint8Array,
  texts: number[],
  leastResemblance: number,
): [closest: Pair[], others: Pair[]] {
  const partners = new Int32Array(texts.length * CANDIDATES).fill(-1);
  const scores = new Float32Array(partners.length);

  function meet(earlier: number, later: number): void {
    let weakest = later * CANDIDATES;
    for (let place = weakest; place < (later + 1) * CANDIDATES; place++) {
      if (partners[place] === earlier) return;
      if ((scores[place] ?? 0) < (scores[weakest] ?? 0)) weakest = place;
    }
    const score = Math.fround(resemblance(signatures, texts[earlier] ?? 0, texts[later] ?? 0));
    if (score < leastResemblance || score <= (scores[weakest] ?? 0)) return;
    partners[weakest] = earlier;
    scores[weakest] = score;
  }

  for (let band = 0; band < SIGNATURE_BYTES; band += BAND) {
    const buckets = new Buckets();
    texts.forEach((text, rank) => {
      let key = 0;
      for (let row = 0; row < BAND; row++) key = (key << 8) | (signatures[text * SIGNATURE_BYTES + band + row] ?? 0);
      buckets.add(key, rank);
    });
    for (const [, ranks] of buckets.holding(2)) {
      ranks.forEach((rank, place) => {
        if (place > NEIGHBOURS) meet(ranks[0] ?? 0, rank);
        for (let before = Math.max(0, place - NEIGHBOURS); before < place; before++) meet(ranks[before] ?? 0, rank);
      });
    }
  }

  const [closest, others]: [Pair[], Pair[]] = [[], []];
  texts.forEach((text, rank) => {
    const own = scores.subarray(rank * CANDIDATES, (rank + 1) * CANDIDATES);
    const best = own.indexOf(Math.max(...own));
    for (let place = 0; place < CANDIDATES; place++) {
      const partner = texts[partners[rank * CANDIDATES + place] ?? -1];
      if (partner !== undefined) (place === best ? closest : others).push([partner, text]);
    }
  });
  return [closest, others];
}
