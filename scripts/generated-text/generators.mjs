// The ways in which filler is made. Each takes sentences, which are lists of words, and returns a generator of new ones.

/** Mulberry32, so that every run makes the same text. */
export function randomFrom(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const between = (min, max) => min + Math.floor(next() * (max - min + 1));
  return { next, between, pick: (items) => items[between(0, items.length - 1)] };
}

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** Punctuation stays on its word, and so does the space after it, so that words are joined with nothing between. */
export function unitsIn(text) {
  if (!/\p{sc=Han}/u.test(text)) return text.split(' ').map((word) => `${word} `);
  const words = [];
  for (const { segment } of segmenter.segment(text)) {
    if (words.length > 0 && /^[\s，。！？；：、]+$/.test(segment)) words[words.length - 1] += segment;
    else words.push(segment);
  }
  return words;
}

export const sentencesIn = (text) =>
  text
    .split(/(?<=[.!?])\s+(?=\p{Lu})|(?<=[。！？])/u)
    .filter((sentence) => /[.!?。！？]$/.test(sentence))
    .map(unitsIn);

function asSentence(text) {
  const bare = text.replace(/^[ ,;:，、；：]+|[ ,;:，、；：]+$/g, '');
  return bare.charAt(0).toUpperCase() + bare.slice(1) + (/\p{sc=Han}/u.test(bare) ? '。' : '. ');
}

/** Every sentence starts afresh, unless the chain `runsOn` from one to the next. */
export function markov(sentences, order, random, runsOn = false, maxLength = 60) {
  const stream = sentences.flat();
  const isLast = sentences.flatMap((sentence) => sentence.map((_, place) => place === sentence.length - 1));
  const starts = [];
  const byState = new Map();
  // For each place in the text, all the places that have the same words before them.
  const alike = stream.map((_, at) => {
    if (at === 0 || isLast[at - 1]) starts.push(at);
    const state = stream.slice(Math.max(runsOn ? 0 : starts.at(-1), at - order), at).join('\n');
    if (!byState.has(state)) byState.set(state, []);
    byState.get(state).push(at);
    return byState.get(state);
  });
  let at = stream.length;
  return () => {
    const made = [];
    do {
      at = random.pick(alike[at + 1] ?? starts);
      made.push(stream[at]);
    } while (made.length < maxLength && !isLast[at]);
    if (!isLast[at]) at = stream.length;
    return made;
  };
}

/** Sentences of a set length, which start and stop anywhere in what one of the `chains` writes. */
export const cut = (chains, random) => () => {
  const chain = random.pick(chains);
  const [start, length] = [random.between(0, 1) * random.between(1, 8), random.between(10, 28)];
  const words = [];
  while (words.length < start + length) words.push(...chain());
  const text = words.slice(start, start + length).join('');
  return [asSentence(text.replace(/[.!?](?= )|[。！？]/g, ''))];
};

/** Words drawn as often as the source has them, or else `evenly` from its vocabulary. */
export function salad(sentences, random, evenly = false) {
  const all = sentences.flat().map((word) => word.toLowerCase().replace(/[^\p{L} ]/gu, ''));
  const words = (evenly ? [...new Set(all)] : all).filter((word) => word.trim());
  return () => [asSentence(Array.from({ length: random.between(7, 22) }, () => random.pick(words)).join(''))];
}

/** Puts one of `phrases` in after every `gap` words, on average. */
export const stuffed = (sentence, phrases, gap, random) =>
  sentence.flatMap((word, place) =>
    place < sentence.length - 1 && random.next() < 1 / gap ? [word, random.pick(phrases)] : [word],
  );

/** Paragraphs of two to six sentences, until there are `size` words. */
export function paragraphsFrom(nextSentence, size, random) {
  const paragraphs = [];
  for (let words = 0; words < size; ) {
    const paragraph = Array.from({ length: random.between(2, 6) }, nextSentence).flat();
    paragraphs.push(paragraph.join('').trim());
    words += paragraphs.at(-1).match(/\p{sc=Han}{1,2}|[^\s\p{sc=Han}]+/gu).length;
  }
  return paragraphs;
}
