// A writer repeats a turn of phrase in the next sentence. A Markov chain repeats its phrases at any distance.
import { fnv } from '../../util/hash.ts';
import type { Sentence } from './prose.ts';

const MAX_NEAR_SENTENCES = 2;

/** How many runs of `length` words were last seen several sentences before. */
export function farRepeatsOf(sentences: Sentence[], length: number): number {
  let repeats = 0;
  const lastSeen = new Map<number, number>();
  sentences.forEach(({ words }, sentence) => {
    const hashes = words.map((word) => fnv(word));
    for (let end = length; end <= hashes.length; end++) {
      let run = 0;
      // Thirty bits, since engines keep those as small integers.
      for (let place = end - length; place < end; place++) run = (run * 31 + (hashes[place] ?? 0)) & 0x3fffffff;
      const distance = sentence - (lastSeen.get(run) ?? sentence);
      if (distance > MAX_NEAR_SENTENCES) repeats++;
      lastSeen.set(run, sentence);
    }
  });
  return repeats;
}
