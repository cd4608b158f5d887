// A writer repeats a turn of phrase in the next sentence. A Markov chain repeats its phrases at any distance.
import { fnv } from '../../util/hash.ts';
import type { Sentence } from './prose.ts';

const MAX_NEAR_SENTENCES = 2;

/** How many runs of `length` words were in another sentence before, near or far. */
export function repeatsOf(sentences: Sentence[], length: number): { near: number; far: number } {
  const repeats = { near: 0, far: 0 };
  const lastSeen = new Map<number, number>();
  sentences.forEach(({ words }, sentence) => {
    const hashes = words.map((word) => fnv(word));
    for (let end = length; end <= hashes.length; end++) {
      let run = 0;
      // Thirty bits, since engines keep those as small integers.
      for (let place = end - length; place < end; place++) run = (run * 31 + (hashes[place] ?? 0)) & 0x3fffffff;
      const distance = sentence - (lastSeen.get(run) ?? sentence);
      if (distance > 0) repeats[distance <= MAX_NEAR_SENTENCES ? 'near' : 'far']++;
      lastSeen.set(run, sentence);
    }
  });
  return repeats;
}
