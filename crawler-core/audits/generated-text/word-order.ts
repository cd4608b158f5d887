// Scores the order of a sentence's words. Each word is replaced by its class, such as "plural noun" or "preposition",
// and a network with one hidden layer reads the classes from left to right. It sees no topic, only grammar.

/** As the training script writes it. */
export interface StoredWordOrder {
  /** The words and endings of each class, with spaces between. */
  classes: string[];
  /** Signed bytes in Base64, in steps of `WEIGHT_STEP`. */
  weights: string;
}

export interface ScoredSentence {
  text: string;
  words: string[];
  /** One for each word, and one for the sentence's end. */
  scores: number[];
  /** The sum of the scores: the log-odds that a program wrote the sentence. */
  odds: number;
}

export const SHAPE = {
  classes: 96,
  /** Hidden units. */
  units: 32,
  /** How many words the network sees in their exact places. */
  window: 4,
  /** Earlier words are added up, and fade by this factor at each word. */
  fading: 0.9,
};
export const WEIGHT_STEP = 1 / 32;
/** The weights are a row for each class in each place of the window, then one for each earlier class, then the output's. */
export const rowOf = (place: number, wordClass: number): number => (place * SHAPE.classes + wordClass) * SHAPE.units;
export const OUTPUT_ROW = rowOf(SHAPE.window + 1, 0);
/** The class of the places before and after a sentence. */
export const EDGE = 0;

const TOKEN = /[\u4e00-\u9fff]|[A-Za-z\dÀ-ɏЀ-ӿ]+(?:['_./-][A-Za-z\dЀ-ӿ]+)*|\S/g;
const MAX_ENDING = 3;

/** The first word loses its capital, and two Chinese characters are joined if they are a known word. */
export function wordsIn(sentence: string, known: { has(word: string): boolean }): string[] {
  const tokens = sentence.replaceAll('’', "'").match(TOKEN) ?? [];
  const words: string[] = [];
  for (let place = 0; place < tokens.length; place++) {
    const token = tokens[place] ?? '';
    const pair = token >= '\u4e00' && token + tokens[place + 1];
    if (pair && known.has(pair)) words.push(token + tokens[++place]);
    else words.push(place === 0 && known.has(token.toLowerCase()) ? token.toLowerCase() : token);
  }
  return words;
}

/** What stands for a word that is not in the vocabulary, the most exact first. */
export function standInsFor(word: string): string[] {
  if (/^\d/.test(word)) return ['<number>'];
  if (/^\p{Lu}/u.test(word)) return ['<name>'];
  if (!/^[\p{Ll}'-]{2,}$/u.test(word)) return [/^\p{Lo}/u.test(word) ? '<character>' : '<other>'];
  return [...Array.from({ length: MAX_ENDING }, (_, cut) => `-${word.slice(cut - MAX_ENDING)}`), '<other>'];
}

export class WordOrder {
  readonly #classOf: Map<string, number>;
  readonly #weights: Float32Array;

  constructor({ classes, weights }: StoredWordOrder) {
    this.#classOf = new Map(classes.flatMap((words, id) => words.split(' ').map((word) => [word, id] as const)));
    this.#weights = Float32Array.from(atob(weights), (byte) => ((byte.charCodeAt(0) << 24) >> 24) * WEIGHT_STEP);
  }

  read(sentence: string): { words: string[]; classes: number[] } {
    const known = this.#classOf;
    const words = wordsIn(sentence, known);
    const classOf = (word: string): number =>
      known.get(word) ?? known.get(standInsFor(word).find((each) => known.has(each)) ?? '') ?? EDGE;
    return { words, classes: [...words.map(classOf), EDGE] };
  }

  score(text: string): ScoredSentence {
    const { words, classes } = this.read(text);
    const scores = scoresOf(classes, this.#weights);
    return { text, words, scores, odds: scores.reduce((sum, score) => sum + score, 0) };
  }
}

const earlier = new Float32Array(SHAPE.units);

/** Training passes `hidden`, to learn what each unit made of each word. */
export function scoresOf(classes: number[], weights: Float32Array, hidden?: Float32Array): number[] {
  const { units, window, fading } = SHAPE;
  earlier.fill(0);
  return classes.map((_, at) => {
    const row = (back: number): number => rowOf(back, back > at ? EDGE : (classes[at - back] as number));
    const [a, b, c, d, past] = [row(0), row(1), row(2), row(3), row(window)];
    let score = 0;
    for (let unit = 0; unit < units; unit++) {
      const memory = fading * (earlier[unit] as number) + (weights[past + unit] as number);
      earlier[unit] = memory;
      const near = (weights[a + unit] as number) + (weights[b + unit] as number);
      const sum = memory + near + (weights[c + unit] as number) + (weights[d + unit] as number);
      const active = (sum + Math.abs(sum)) / 2;
      if (hidden) hidden[at * units + unit] = active;
      score += active * (weights[OUTPUT_ROW + unit] as number);
    }
    return score;
  });
}
