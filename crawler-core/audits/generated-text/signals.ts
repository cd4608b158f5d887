// The model of machine-made text: a logistic regression over a few signals, with the same weights in every language.
import type { LanguageCode } from '../../text/languages.ts';
import { type Cohesion, cohesionOf } from './cohesion.ts';
import en from './models/en.json' with { type: 'json' };
import ru from './models/ru.json' with { type: 'json' };
import zh from './models/zh.json' with { type: 'json' };
import type { RunningText } from './prose.ts';
import { type Pairing, pairingOf } from './punctuation.ts';
import type { RarityFor } from './rarity.ts';
import { farRepeatsOf } from './repeats.ts';
import { type ScoredSentence, WordOrder } from './word-order.ts';

export interface TextAnalysis {
  prose: RunningText;
  cohesion: Cohesion;
  pairing: Pairing;
  scored: ScoredSentence[];
}

/** With less text, chance alone makes honest text look aimless. */
const MIN = { words: 140, sentences: 8, followers: 4, followersShare: 0.25 };
/** Hardly any generated sample holds together this well, and most long honest pages do. */
const PLAINLY_COHERENT = 5;
/** These limits keep one odd sentence or count from deciding alone. */
const LIMIT = { sentenceOdds: 4, ending: { min: -2, max: 3 }, minNearness: -0.5, farPhrases: -2.5, strayMarks: 0.35 };

const wordOrders: Partial<Record<LanguageCode, WordOrder>> = {};

function wordOrderIn(code: LanguageCode): WordOrder {
  wordOrders[code] ??= new WordOrder({ en, ru, zh }[code]);
  return wordOrders[code];
}

/** Returns nothing for a text that is too short, is a list of single sentences, or is plainly coherent. */
export function analyse(prose: RunningText, rarityFor: RarityFor): TextAnalysis | undefined {
  const { sentences, paragraphs, language, size } = prose;
  const followers = sentences.length - paragraphs.length;
  if (size < MIN.words || sentences.length < MIN.sentences) return undefined;
  if (followers < Math.max(MIN.followers, MIN.followersShare * sentences.length)) return undefined;
  const cohesion = cohesionOf(sentences, rarityFor(prose));
  if (cohesion.nearness > PLAINLY_COHERENT) return undefined;
  const wordOrder = wordOrderIn(language.code);
  const scored = sentences.map(({ text }) => wordOrder.score(text));
  return { prose, cohesion, scored, pairing: pairingOf(paragraphs, language.code !== 'zh') };
}

const logRate = (count: number, total: number): number => Math.log((count + 1) / (total + 1));
/** A chain copies about half of its sentences nearly whole, so a sound sentence says less than a garbled one. */
const evidenceOf = (odds: number): number => Math.log((1 + Math.exp(Math.min(LIMIT.sentenceOdds, odds))) / 2);

/** The scores of a sentence's last mark and of its end. A chain stops anywhere, and a writer where the sentence is whole. */
const endingOf = ({ scores }: ScoredSentence): number =>
  Math.max(LIMIT.ending.min, Math.min(LIMIT.ending.max, (scores.at(-1) ?? 0) + (scores.at(-2) ?? 0)));

export function signalsOf({ prose: { sentences, size, language }, cohesion, pairing, scored }: TextAnalysis) {
  const strays = pairing.strays.length;
  const farPhrases = logRate(farRepeatsOf(sentences, language.phraseLength), size);
  return {
    wordOrder: scored.reduce((sum, { odds }) => sum + evidenceOf(odds), 0) / Math.sqrt(scored.length),
    endings: scored.reduce((sum, sentence) => sum + endingOf(sentence), 0) / Math.sqrt(scored.length),
    nearness: Math.max(LIMIT.minNearness, cohesion.nearness),
    recurrence: logRate(cohesion.ownRecurring, cohesion.terms),
    mainTerm: logRate(cohesion.topTermSentences, sentences.length),
    // Terms recur more in a longer text, so the two signals above mean nothing without this one.
    length: Math.log(cohesion.terms + 1),
    farPhrases: Math.min(LIMIT.farPhrases, farPhrases),
    // More repeats than a chain makes are a writer's pattern, as in the entries of a manual.
    pattern: Math.max(0, farPhrases - LIMIT.farPhrases),
    strayMarks: Math.min(LIMIT.strayMarks, Math.sqrt(strays / sentences.length)),
    // A writer who closes most brackets has only forgotten the others.
    strayShare: strays / (strays + pairing.longPairs + 1),
  };
}

type Signals = ReturnType<typeof signalsOf>;

export interface TextModel {
  bias: number;
  weights: Signals;
}

/** Returns the chance that a program wrote the text, from 0 to 1. */
export function chanceOf(signals: Signals, { bias, weights }: TextModel): number {
  const names = Object.keys(weights) as (keyof Signals)[];
  return 1 / (1 + Math.exp(-names.reduce((sum, name) => sum + weights[name] * signals[name], bias)));
}

/** A text is reported above this chance. Every page of the texts that the weights were fitted to stays below it. */
export const DEFAULT_THRESHOLD = 0.9;
