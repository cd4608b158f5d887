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
export function wordsIn(text) {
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
    .map(wordsIn);

/** Every sentence starts afresh, unless the chain `runsOn` from one to the next. */
export function markov(sentences, order, random, runsOn = false) {
  const followers = new Map();
  const start = Array(order).fill('');
  let state = start;
  for (const sentence of sentences) {
    if (!runsOn) state = start;
    for (const word of sentence) {
      const key = state.join('\n');
      if (!followers.has(key)) followers.set(key, []);
      followers.get(key).push(word);
      state = [...state.slice(1), word];
    }
  }
  const ends = new Set(sentences.map((sentence) => sentence.at(-1)));
  state = start;
  return () => {
    const made = [];
    if (!runsOn) state = start;
    while (made.length < 60 && !ends.has(made.at(-1))) {
      if (!followers.has(state.join('\n'))) state = start;
      made.push(random.pick(followers.get(state.join('\n'))));
      state = [...state.slice(1), made.at(-1)];
    }
    return made;
  };
}

/** Words drawn as often as the source has them, or else `evenly` from its vocabulary. */
export function salad(sentences, random, evenly = false) {
  const all = sentences.flat().map((word) => word.toLowerCase().replace(/[^\p{L} ]/gu, ''));
  const words = (evenly ? [...new Set(all)] : all).filter((word) => word.trim());
  return () => {
    const [first, ...rest] = Array.from({ length: random.between(7, 22) }, () => random.pick(words));
    const last = rest.pop().trim();
    return [
      first[0].toUpperCase() + first.slice(1),
      ...rest,
      /\p{sc=Han}/u.test(rest.join('')) ? `${last}。` : `${last}. `,
    ];
  };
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
    words += paragraph.length;
    paragraphs.push(paragraph.join('').trim());
  }
  return paragraphs;
}
