// The features that the model of machine-made text weighs.
import { type Cohesion, cohesionOf } from './cohesion.ts';
import { type GrammarErrors, grammarErrorsIn } from './grammar.ts';
import type { RunningText } from './prose.ts';
import { type MarkPairing, pairingOf } from './punctuation.ts';
import type { RarityFor } from './rarity.ts';
import { repeatsOf } from './repeats.ts';

export interface TextAnalysis {
  prose: RunningText;
  cohesion: Cohesion;
  punctuation: MarkPairing;
  grammar: GrammarErrors;
}

/** With less text, chance alone makes honest text look aimless. */
const MIN = { words: 140, sentences: 8, followers: 4, followersShare: 0.25 };
/** Hardly any generated sample holds together this well, and most long honest pages do. */
const PLAINLY_COHERENT = 5;
/** A reference manual says the same things of each item: more than this share of its terms are repeats. */
const FORMULAIC = 0.5;
/** Verse and dialogue have fewer words than this in an average sentence, and seldom repeat a word. */
const SHORT_SENTENCE_WORDS = 12;

/** Returns nothing for a text that is too short, is a list of single sentences, or is plainly coherent. */
export function analyse(prose: RunningText, rarityFor: RarityFor): TextAnalysis | undefined {
  const { sentences, paragraphs, language, size } = prose;
  const followers = sentences.length - paragraphs.length;
  if (size < MIN.words || sentences.length < MIN.sentences) return undefined;
  if (followers < Math.max(MIN.followers, MIN.followersShare * sentences.length)) return undefined;
  const cohesion = cohesionOf(sentences, rarityFor(prose));
  if (cohesion.nearness > PLAINLY_COHERENT) return undefined;
  const punctuation = pairingOf(paragraphs, language.code !== 'zh');
  return { prose, cohesion, punctuation, grammar: grammarErrorsIn(sentences, language.code) };
}

/** Word salad has this many different impossible pairs, in all and per word. Honest samples reach 3 and 0.013. */
const SALAD = { pairs: 4, rate: 0.015 };

/** Salad from a small vocabulary can seem coherent to the model, but its grammar is proof enough. */
export const isPlainSalad = ({ prose, grammar }: TextAnalysis): boolean =>
  new Set(grammar.pairs).size >= Math.max(SALAD.pairs, SALAD.rate * prose.size);

/** The log-odds that each different impossible pair adds, after the first. It was measured on English alone. */
const REPEATED_SLIP = 3;

/** One impossible pair is a typing error, and the model weighs it lightly. A writer seldom makes a second. */
export const repeatedSlipsOf = ({ prose, grammar }: TextAnalysis): number =>
  prose.language.code === 'en' ? REPEATED_SLIP * Math.max(0, new Set(grammar.pairs).size - 1) : 0;

const logRate = (count: number, total: number): number => Math.log((count + 1) / (total + 1));

function deviationOf(values: number[]): number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
}

/** Logarithms, roots and limits keep one odd count from deciding alone. */
export function signalsOf({ prose: { sentences, size, language }, cohesion, punctuation, grammar }: TextAnalysis) {
  const phrases = repeatsOf(sentences, language.runLengths.phrase);
  return {
    length: Math.log(cohesion.terms + 1),
    nearness: Math.max(-0.5, cohesion.nearness),
    recurrence: logRate(cohesion.ownRecurring, cohesion.terms),
    inSentence: logRate(sentences.reduce((sum, { terms }) => sum + terms.length, 0) - cohesion.terms, cohesion.terms),
    mainTerm: logRate(cohesion.topTermSentences, sentences.length),
    formulaic: Math.max(0, cohesion.recurring / (cohesion.terms + 1) - FORMULAIC),
    nearPairs: logRate(repeatsOf(sentences, language.runLengths.pair).near, size),
    nearPhrases: logRate(phrases.near, size),
    farPhrases: Math.min(-2.5, logRate(phrases.far, size)),
    shortSentences: Math.max(0, Math.log((SHORT_SENTENCE_WORDS * sentences.length) / size)),
    lengthSpread: deviationOf(sentences.map(({ words }) => Math.log(words.length + 1))),
    strayMarks: Math.sqrt(punctuation.strays.length / sentences.length),
    closedMarks: Math.log(1 + punctuation.closed),
    impossiblePairs: Math.sqrt((100 * grammar.pairs.length) / size),
    derailed: Math.log(1 + grammar.derailed.length),
  };
}

type Signals = ReturnType<typeof signalsOf>;

export interface TextModel {
  /** A weighted sum above this is reported. */
  threshold: number;
  weights: Signals;
}

/** How far the signals are above the model's threshold, in log-odds. */
export const marginOf = (signals: Signals, { threshold, weights }: TextModel): number =>
  (Object.keys(weights) as (keyof Signals)[]).reduce((sum, name) => sum + weights[name] * signals[name], -threshold);
