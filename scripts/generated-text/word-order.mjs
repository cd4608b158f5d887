// Teaches the network of word-order.ts to tell a writer's sentences from those that programs make of the same text.

import { load } from '../core.mjs';
import { classesOf } from './classes.mjs';
import { cut, markov, randomFrom, salad, unitsIn } from './generators.mjs';

const { EDGE, OUTPUT_ROW, rowOf, SHAPE, scoresOf, standInsFor, WEIGHT_STEP, WordOrder, wordsIn } = await load(
  'audits/generated-text/word-order.ts',
);
const { paragraphsOf, proseOf } = await load('audits/generated-text/prose.ts');
const { LANGUAGES } = await load('text/languages.ts');

/** The audit skips sayings that name their author, but they are good prose to learn from. */
const AUTHOR = / -- [^.!?]*(?:\p{Lu}\.[^.!?]*)*$/u;
const VOCABULARY = { en: 3000, ru: 2000, zh: 5000, endings: 800 };
const MAX_SOURCE_SENTENCES = 25_000;
const MAX_SENTENCE_WORDS = 80;
/** A shorter sentence teaches little. */
const MIN_SENTENCE_WORDS = 7;
/** Each step shows the network an honest sentence and a generated one. */
const STEPS = { forEachSentence: 5, max: 400_000 };
const GENERATED_FOR_EACH = 3;
const LEARNING_RATE = 0.016;

/** The words that count most. The root keeps one source's jargon below words that all sources use. */
function commonest(lists, size) {
  const weights = new Map();
  for (const list of lists) {
    const counts = new Map();
    for (const word of list) counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const [word, count] of counts) weights.set(word, (weights.get(word) ?? 0) + Math.sqrt(count));
  }
  const sorted = [...weights].sort((a, b) => b[1] - a[1]);
  return sorted.slice(0, size).map(([word]) => word);
}

/** Returns the sentences with a stand-in for each rare word. */
function withVocabulary(sources, language) {
  const pairs = new Set(sources.flat(2).flatMap((unit) => unit.match(/^\p{sc=Han}{2}/u) ?? []));
  const read = (known) => sources.map((source) => source.map((units) => wordsIn(units.join(''), known)));
  const lists = read({ has: (word) => word < '\u4e00' || pairs.has(word) }).map((source) => source.flat());
  const isGeneral = (word) => !/\d/.test(word) && (language === 'en' || !/[a-z]/i.test(word));
  const known = new Set(
    commonest(
      lists.map((list) => list.filter(isGeneral)),
      VOCABULARY[language],
    ),
  );
  const endings = lists.map((list) => list.flatMap((word) => (known.has(word) ? [] : standInsFor(word))));
  for (const ending of commonest(endings, language === 'zh' ? 20 : VOCABULARY.endings)) known.add(ending);
  const symbolOf = (word) =>
    known.has(word) ? word : (standInsFor(word).find((each) => known.has(each)) ?? '<other>');
  return read(known).flatMap((source) => source.map((words) => words.map(symbolOf)));
}

function generatedFrom(sentences, language, random) {
  const chains = [1, 2].map((order) => markov(sentences, order, random));
  if (language === 'zh') {
    const characters = sentences.map((units) => [...units.join('')]);
    chains.push(markov(characters, 2, random));
  }
  const makers = [...chains, ...chains, chains[1], cut(chains, random), cut(chains, random), salad(sentences, random)];
  const copies = new Set(sentences.map((units) => units.join('')));
  return Array.from({ length: GENERATED_FOR_EACH * sentences.length }, () => random.pick(makers)().join('')).filter(
    (text) => !copies.has(text),
  );
}

/** One step of gradient descent on one sentence. */
function learn(classes, isGenerated, weights, hidden, rate) {
  const { units, window, fading } = SHAPE;
  const odds = scoresOf(classes, weights, hidden).reduce((sum, score) => sum + score, 0);
  const step = rate * (Number(isGenerated) - 1 / (1 + Math.exp(-odds)));
  const later = new Float32Array(units);
  for (let at = classes.length - 1; at >= 0; at--) {
    const row = (back) => rowOf(back, back > at ? EDGE : classes[at - back]);
    const [a, b, c, d, past] = [row(0), row(1), row(2), row(3), row(window)];
    for (let unit = 0; unit < units; unit++) {
      const change = step * weights[OUTPUT_ROW + unit] * Number(hidden[at * units + unit] > 0);
      weights[a + unit] += change;
      weights[b + unit] += change;
      weights[c + unit] += change;
      weights[d + unit] += change;
      // The earlier words are many, so each learns more slowly.
      later[unit] = fading * later[unit] + (1 - fading) * change;
      weights[past + unit] += later[unit];
    }
  }
}

function weightsFor(honest, generated) {
  const random = randomFrom(2);
  const weights = Float32Array.from({ length: OUTPUT_ROW + SHAPE.units }, (_, at) => {
    // The output's weights stay fixed: half of the units speak for a program, and half for a writer.
    if (at >= OUTPUT_ROW) return at % 2 ? 0.5 : -0.5;
    return at >= rowOf(SHAPE.window, 0) ? 0 : 0.2 * (random.next() - 0.5);
  });
  const hidden = new Float32Array((MAX_SENTENCE_WORDS + 1) * SHAPE.units);
  // The two are equally long, or the network would learn that long sentences are generated.
  const byLength = Array.from({ length: MAX_SENTENCE_WORDS + 1 }, () => []);
  for (const classes of generated) byLength[classes.length].push(classes);
  const usable = honest.filter(({ length }) => length >= MIN_SENTENCE_WORDS && byLength[length].length > 0);
  const steps = Math.min(STEPS.max, STEPS.forEachSentence * usable.length);
  for (let step = 0; step < steps; step++) {
    const rate = LEARNING_RATE * (1 - step / steps);
    const classes = random.pick(usable);
    learn(classes, false, weights, hidden, rate);
    learn(random.pick(byLength[classes.length]), true, weights, hidden, rate);
  }
  const bytes = Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))));
  return Buffer.from(bytes.buffer).toString('base64');
}

/** A source's different sentences, as the audit would read them. */
function sentencesOf({ pages, language }) {
  const paragraphs = pages.flatMap(paragraphsOf).map((text) => text.replace(AUTHOR, ''));
  const sentences = paragraphs.flatMap((text) => proseOf([text], LANGUAGES[language]).sentences);
  return [...new Set(sentences.map(({ text }) => text))];
}

export function trainWordOrder(texts, language) {
  const random = randomFrom(1);
  const sources = texts.map(sentencesOf).map((sentences) => {
    const share = MAX_SOURCE_SENTENCES / sentences.length;
    return sentences.filter(() => random.next() < share).map(unitsIn);
  });
  const classes = classesOf(withVocabulary(sources, language), SHAPE.classes).map((words) => words.join(' '));
  const reader = new WordOrder({ classes, weights: '' });
  const read = (sentences) =>
    sentences.map((text) => reader.read(text).classes).filter(({ length }) => length <= MAX_SENTENCE_WORDS);
  const honest = read(sources.flat().map((units) => units.join('')));
  const generated = sources.flatMap((sentences) => read(generatedFrom(sentences, language, random)));
  return { classes, weights: weightsFor(honest, generated) };
}
