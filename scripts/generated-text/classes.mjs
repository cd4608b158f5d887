// Sorts words into classes by their neighbours, with the exchange algorithm (Kneser and Ney, 1993).

const ROUNDS = 6;
const entropyTerm = (count) => (count > 0 ? count * Math.log(count) : 0);

/** Takes sentences, which are lists of words. Returns the words of each class. Class 0 is the edge of a sentence. */
export function classesOf(sentences, size) {
  const entries = new Map();
  const entryOf = (word) =>
    entries.get(word) ?? entries.set(word, { word, count: 0, id: 0, before: new Map(), after: new Map() }).get(word);
  const edge = entryOf('');
  for (const sentence of sentences) {
    let last = edge;
    for (const entry of [...sentence.map(entryOf), edge]) {
      entry.count++;
      // A word that follows itself would have to be counted in two classes at once.
      if (entry !== last) {
        entry.before.set(last, (entry.before.get(last) ?? 0) + 1);
        last.after.set(entry, (last.after.get(entry) ?? 0) + 1);
      }
      last = entry;
    }
  }
  const words = [...entries.values()].filter((entry) => entry !== edge).sort((a, b) => b.count - a.count);
  words.forEach((entry, rank) => {
    entry.id = Math.min(rank + 1, size - 1);
  });
  const pairs = new Float64Array(size * size);
  const totals = new Float64Array(size);
  for (const { id, count, after } of entries.values()) {
    totals[id] += count;
    for (const [next, times] of after) pairs[id * size + next.id] += times;
  }

  const byClass = (neighbours) => {
    const counts = new Map();
    for (const [{ id }, times] of neighbours) counts.set(id, (counts.get(id) ?? 0) + times);
    return [...counts];
  };
  const growth = (count, added) => entropyTerm(count + added) - entropyTerm(count);
  for (let round = 0; round < ROUNDS; round++) {
    for (const entry of words) {
      const [before, after] = [byClass(entry.before), byClass(entry.after)];
      const add = (sign) => {
        totals[entry.id] += sign * entry.count;
        for (const [id, times] of before) pairs[id * size + entry.id] += sign * times;
        for (const [id, times] of after) pairs[entry.id * size + id] += sign * times;
      };
      add(-1);
      let best = -Infinity;
      for (let id = 1; id < size; id++) {
        let gain = -2 * growth(totals[id], entry.count);
        for (const pair of before) gain += growth(pairs[pair[0] * size + id], pair[1]);
        for (const pair of after) gain += growth(pairs[id * size + pair[0]], pair[1]);
        if (gain > best) [best, entry.id] = [gain, id];
      }
      add(1);
    }
  }
  return Array.from({ length: size }, (_, id) => words.filter((entry) => entry.id === id).map(({ word }) => word));
}
