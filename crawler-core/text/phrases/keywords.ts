import { wordsOf } from '../words.ts';
import { spamTermsIn } from './spam.ts';

/** Honest sentences about a casino or a pharmacy name it once in dozens of words. */
const SPAM = { terms: 2, density: 0.03 };
/** How often, and as what share of all words, one word of substance or one phrase must come back. */
const REPEATED = { word: { times: 5, share: 0.09 }, phrase: { times: 4, share: 0.05 } };
/** Shorter words are mostly grammar. A pair of Chinese or Japanese characters is a word of substance. */
const SUBSTANTIAL = /^\p{L}{5}|\p{sc=Han}{2}|\p{sc=Katakana}{2}/u;

/** Whether the text advertises the trades of spam. Terms that `usual` also has do not count. */
export function readsAsSpam(text: string, usual = ''): boolean {
  const found = spamTermsIn(text);
  if (found.length < SPAM.terms) return false;
  const known = new Set(spamTermsIn(usual));
  return found.filter((term) => !known.has(term)).length >= Math.max(SPAM.terms, SPAM.density * wordsOf(text).length);
}

function mostRepeats(terms: string[]): number {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return [...counts.values()].reduce((most, count) => Math.max(most, count), 0);
}

/** Whether a short text says one thing over and over, as a list of search terms does. */
export function readsAsKeywords(text: string): boolean {
  const words = wordsOf(text);
  const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
  // Two short words are mostly grammar too, and three are not.
  const phrases = pairs.map((pair, index) => (pair.length >= 9 ? pair : `${pair} ${words[index + 2]}`));
  const exceeds = (terms: string[], { times, share }: { times: number; share: number }): boolean =>
    mostRepeats(terms) >= Math.max(times, share * words.length);
  return (
    exceeds(
      words.filter((word) => SUBSTANTIAL.test(word)),
      REPEATED.word,
    ) ||
    exceeds(
      phrases.filter((phrase) => !/\d/.test(phrase)),
      REPEATED.phrase,
    )
  );
}
