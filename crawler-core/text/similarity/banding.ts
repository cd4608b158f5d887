// Locality-sensitive hashing. Texts whose signatures agree in a whole band share a bucket. With 42 bands of 3, that finds
// 97% of the pairs that have 43% of their shingles in common. Only a few pairs in a bucket are tried, so the work is linear.
import { Buckets } from './buckets.ts';
import { estimateJaccard, SIGNATURE_BYTES } from './minhash.ts';

const BAND_BYTES = 3;
/** In a bucket, a text is compared with the first text, and with this many just before itself. */
const NEIGHBOURS = 2;
/** Each text keeps only this many of its closest matches. */
const CANDIDATES = 3;

export type CandidatePair = [earlier: number, later: number];

/**
 * Returns pairs of `texts` that may be alike: each text with its closest earlier one, then with its other candidates.
 * A text is an index into `signatures`; only their order decides which pairs are tried.
 */
export function candidatePairs(
  signatures: Uint8Array,
  texts: number[],
  minJaccard: number,
): [closest: CandidatePair[], others: CandidatePair[]] {
  const partners = new Int32Array(texts.length * CANDIDATES).fill(-1);
  const scores = new Float32Array(partners.length);

  function compare(earlier: number, later: number): void {
    let weakest = later * CANDIDATES;
    for (let place = weakest; place < (later + 1) * CANDIDATES; place++) {
      if (partners[place] === earlier) return;
      if ((scores[place] ?? 0) < (scores[weakest] ?? 0)) weakest = place;
    }
    const score = Math.fround(estimateJaccard(signatures, texts[earlier] ?? 0, texts[later] ?? 0));
    if (score < minJaccard || score <= (scores[weakest] ?? 0)) return;
    partners[weakest] = earlier;
    scores[weakest] = score;
  }

  for (let band = 0; band < SIGNATURE_BYTES; band += BAND_BYTES) {
    const buckets = new Buckets();
    texts.forEach((text, rank) => {
      let key = 0;
      for (let row = 0; row < BAND_BYTES; row++)
        key = (key << 8) | (signatures[text * SIGNATURE_BYTES + band + row] ?? 0);
      buckets.add(key, rank);
    });
    for (const [, ranks] of buckets.shared()) {
      ranks.forEach((rank, place) => {
        if (place > NEIGHBOURS) compare(ranks[0] ?? 0, rank);
        for (let before = Math.max(0, place - NEIGHBOURS); before < place; before++) compare(ranks[before] ?? 0, rank);
      });
    }
  }

  const closest: CandidatePair[] = [];
  const others: CandidatePair[] = [];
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
