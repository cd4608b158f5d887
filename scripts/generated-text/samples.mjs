// Labelled pages, made from one source: honest ones as they are and cut short, and generated ones of every kind.
// Each comes with `site`, the other pages of its site.
import { cut, markov, paragraphsFrom, randomFrom, salad, sentencesIn, stuffed } from './generators.mjs';

const SCRIPTS = { en: /[a-z]/gi, ru: /[а-яё]/gi, zh: /\p{sc=Han}/gu };
const KEYWORDS = {
  en: ['garden sheds ', 'emergency plumber leeds ', 'used cars for sale ', 'viagra ', 'cheap flights '],
  ru: ['пластиковые окна ', 'ремонт квартир недорого ', 'билеты на поезд ', 'виагра ', 'грузовое такси '],
  zh: ['搬家公司', '二手车交易', '特价机票', '伟哥', '北京租房'],
};
const WORDS = { page: [200, 600], smallSource: [400, 1200], topic: [1500, 6000], source: 60_000 };
const COUNT = { eachKind: 40, excerpts: 400, sitePages: 30, farms: 2 };

const sentencesOf = (paragraphs) => paragraphs.flatMap(({ sentences }) => sentences);
const asBlocks = (texts) => texts.map((text) => [text, 'text']);
const textsOf = (paragraphs) => paragraphs.map(({ text }) => text);

/** Takes paragraphs until they hold `size` words. */
function gather(size, paragraphAt) {
  const taken = [];
  for (let words = 0; words < size; words += taken.at(-1).sentences.flat().length)
    taken.push(paragraphAt(taken.length));
  return taken;
}

function paragraphsIn(pages, language) {
  const isProse = ([text, role, within]) =>
    role === 'text' &&
    within !== 'pre' &&
    text.length < 1500 &&
    text.match(SCRIPTS[language])?.length > text.length / 2;
  const texts = new Set(pages.flat().flatMap((block) => (isProse(block) ? block[0] : [])));
  return [...texts]
    .map((text) => ({ text, sentences: sentencesIn(text) }))
    .filter(({ sentences }) => sentences.flat().length >= 8);
}

export function* samplesOf({ language, isDigest, pages }, seed) {
  const random = randomFrom(seed);
  const all = paragraphsIn(pages, language);
  const size = () => random.between(...WORDS.page);
  const run = (words, start = random.between(0, all.length - 1)) =>
    gather(words, (place) => all[(start + place) % all.length]);
  // Two sites cover the whole source. The third covers a quarter of it, so its pages have more in common.
  const sites = [1, 1, 4].map((narrowing) => {
    const start = random.between(0, all.length - 1);
    const step = all.length / COUNT.sitePages / narrowing;
    return Array.from({ length: COUNT.sitePages }, (_, page) =>
      asBlocks(textsOf(run(size(), start + Math.floor(page * step)))),
    );
  });
  // Many texts have no brackets or quotations, and a generator may take them out.
  const strip = (text) => text.replace(/[\p{Ps}\p{Pe}"“”«»]/gu, '');
  const bareSites = sites.map((site) => site.map((blocks) => asBlocks(blocks.map(([text]) => strip(text)))));
  const sample = (kind, texts) => {
    const isBare = random.next() < 0.3;
    return {
      kind,
      isBare,
      site: random.pick(isBare ? bareSites : sites),
      blocks: asBlocks(isBare ? texts.map(strip) : texts),
    };
  };

  if (!isDigest) for (const blocks of pages) yield { kind: 'page', site: sites[0], blocks };
  const count = Math.min(COUNT.excerpts, all.length >> 2);
  for (let made = 0; made < count; made++) yield sample(isDigest ? 'sayings' : 'excerpt', textsOf(run(size())));
  for (let made = 0; made < count / 4 && !isDigest; made++) {
    yield sample('digest', textsOf(gather(size(), () => random.pick(all))));
  }

  const whole = sentencesOf(run(Math.min(WORDS.source, sentencesOf(all).flat().length)));
  const part = (range) => sentencesOf(run(random.between(...range)));
  const chains = [1, 2].map((order) => [false, true].map((runsOn) => markov(whole, order, random, runsOn)));
  const letters = whole.slice(0, 1000).map((sentence) => [...sentence.join('')]);
  const ofLetters = language === 'zh' ? markov(letters, 2, random, false, 120) : markov(letters, 5, random, false, 360);
  const third = markov(whole, 3, random);
  const salads = [false, true].map((evenly) => salad(whole, random, evenly));
  const withKeywords = (nextSentence, gap) => {
    const phrases = Array.from({ length: random.pick([1, 1, 3]) }, () => random.pick(KEYWORDS[language]));
    return () => stuffed(nextSentence(), phrases, gap, random);
  };
  const inOrder = (sentences) => () => sentences.shift() ?? random.pick(whole);
  const makers = {
    salad: () => random.pick(salads),
    'order 1': () => random.pick(chains[0]),
    'order 2': () => random.pick(chains[1]),
    'order 3': () => third,
    characters: () => ofLetters,
    'cut to length': () => cut(chains.flat(), random),
    'order 1, one topic': () => markov(part(WORDS.topic), 1, random),
    'order 2, one topic': () => markov(part(WORDS.topic), 2, random),
    'small source': () => markov(part(WORDS.smallSource), random.between(1, 2), random),
    'chain with keywords': () => withKeywords(random.pick(chains.flat()), random.between(10, 50)),
    'stuffed prose': () => withKeywords(inOrder(part(WORDS.topic)), random.between(6, 16)),
  };
  for (const [kind, maker] of Object.entries(makers)) {
    for (let made = 0; made < COUNT.eachKind; made++) {
      yield { ...sample(kind, paragraphsFrom(maker(), size(), random)), isGenerated: true };
    }
  }
  // Half of the site comes from one chain.
  for (let farm = 0; farm < COUNT.farms; farm++) {
    const chain = markov(part(WORDS.topic), 2, random);
    const made = Array.from({ length: COUNT.sitePages / 2 }, () => asBlocks(paragraphsFrom(chain, size(), random)));
    const site = [...made, ...sites[0].slice(made.length)];
    for (const blocks of made) yield { kind: 'order 2, many pages', isGenerated: true, site, blocks };
  }
}
