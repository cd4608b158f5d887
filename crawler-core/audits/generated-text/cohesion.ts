// A writer stays on a subject for a while, so a word that comes again comes soon. A Markov chain has no memory: its
// words come again anywhere, and no more often than in its source.
import type { Sentence } from './prose.ts';
import type { Rarity } from './rarity.ts';

export interface Cohesion {
  /** How much more near sentences share than distant ones, in standard errors. Sentences in random order give 0. */
  nearness: number;
  /** The different terms of each sentence, added up. */
  terms: number;
  /** How many of those terms an earlier sentence had, with less weight for terms that the whole site uses. */
  ownRecurring: number;
  /** How many sentences have the most frequent term. */
  topTermSentences: number;
  /** How many sentences follow another in their paragraph. */
  followers: number;
  /** How many of the followers share a term with the sentence before. */
  linked: number;
}

/** A phrase in common is one link, however many words it has. */
const MAX_SHARED_WEIGHT = 2;
/** Keeps a sentence of one or two terms from weighing much. */
const EXTRA_TERMS = 3;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Pearson's correlation, times the root of the count. */
function standardScore(xs: number[], ys: number[]): number {
  const comoment = (a: number[], b: number[]): number =>
    a.reduce((total, value, index) => total + value * (b[index] ?? 0), 0) - (sum(a) * sum(b)) / a.length;
  const spread = comoment(xs, xs) * comoment(ys, ys);
  return spread > 1e-9 ? comoment(xs, ys) * Math.sqrt(xs.length / spread) : 0;
}

/** Counts recurring terms, and fills `shared` with the weight of the terms that each pair of sentences has in common. */
function countTerms(sentences: Sentence[], rarityOf: Rarity, shared: Float64Array) {
  const holders = new Map<string, number[]>();
  sentences.forEach(({ terms }, place) => {
    for (const term of terms) {
      const places = holders.get(term);
      if (!places) holders.set(term, [place]);
      else if (places.at(-1) !== place) places.push(place);
    }
  });
  const counts = { terms: 0, ownRecurring: 0, topTermSentences: 0 };
  for (const [term, places] of holders) {
    counts.terms += places.length;
    counts.topTermSentences = Math.max(counts.topTermSentences, places.length);
    if (places.length === 1) continue;
    const weight = rarityOf(term);
    counts.ownRecurring += weight * (places.length - 1);
    // A term that is everywhere links no two sentences, so each term has the same weight to spread over its pairs.
    for (const later of places) {
      for (const earlier of places) {
        if (earlier === later) break;
        const pair = later * sentences.length + earlier;
        shared[pair] = (shared[pair] ?? 0) + weight / (places.length - 1);
      }
    }
  }
  return counts;
}

export function cohesionOf(sentences: Sentence[], rarityOf: Rarity): Cohesion {
  const count = sentences.length;
  const shared = new Float64Array(count * count);
  const cohesion = { ...countTerms(sentences, rarityOf, shared), followers: 0, linked: 0 };
  const scales = sentences.map(({ terms }) => Math.sqrt(terms.length + EXTRA_TERMS));
  const closeness: number[] = [];
  const overlap: number[] = [];
  for (let later = 1; later < count; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      const inCommon = Math.min(MAX_SHARED_WEIGHT, shared[later * count + earlier] ?? 0);
      const isSameParagraph = sentences[later]?.paragraph === sentences[earlier]?.paragraph;
      closeness.push((isSameParagraph ? 1 : 0.5) / (later - earlier));
      overlap.push(Math.sqrt(inCommon / (scales[later] ?? 1) / (scales[earlier] ?? 1)));
      if (!isSameParagraph || later - earlier > 1) continue;
      cohesion.followers++;
      if (inCommon > 0) cohesion.linked++;
    }
  }
  return { ...cohesion, nearness: standardScore(closeness, overlap) };
}
