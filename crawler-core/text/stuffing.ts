// Keyword stuffing, in any language: one term dominates a short text, or a longer text has few different words.
import { countEach } from '../util/count-each.ts';
import { isFunctionWord } from './languages.ts';
import { bigramsOf, sizeOf, tokensOf, wordsOf } from './words.ts';

/** How often a term must occur to dominate a text, and what share of all words that must be. */
const DOMINANT = { word: { count: 5, share: 0.09 }, phrase: { count: 4, share: 0.05 } };
/** Words under five letters are mostly function words. A pair of Chinese or Japanese characters is a content word. */
const CONTENT_WORD = /^\p{L}{5}|\p{sc=Han}{2}|\p{sc=Katakana}{2}/u;
/** A shorter pair of words is mostly grammar, so it needs a third word to make a phrase. */
const MIN_PHRASE_CHARACTERS = 9;

/** Whether a short text repeats one word or phrase over and over, as a list of search terms does. */
export function readsAsKeywords(text: string): boolean {
  const words = wordsOf(text);
  const contentWords = words.filter((word) => CONTENT_WORD.test(word));
  const phrases = bigramsOf(words)
    .map((pair, index) => (pair.length >= MIN_PHRASE_CHARACTERS ? pair : `${pair} ${words[index + 2]}`))
    .filter((phrase) => !/\d/.test(phrase));
  const hasDominant = (terms: string[], min: typeof DOMINANT.word): boolean =>
    [...countEach(terms).values()].some((count) => count >= Math.max(min.count, min.share * words.length));
  return hasDominant(contentWords, DOMINANT.word) || hasDominant(phrases, DOMINANT.phrase);
}

/** Any text repeats itself more the longer it is, so only its first `maxWords` are measured. */
const REPETITION = { minWords: 40, maxWords: 150, minShare: 0.6 };

const repeatedShare = (words: readonly (string | number)[]): number => 1 - new Set(words).size / words.length;

/** Returns the share of words that repeat an earlier word, if that share is high enough to be stuffing. */
export function stuffedShareOf(passages: string[], minShare = REPETITION.minShare): number | undefined {
  const words = passages.flatMap(wordsOf).slice(0, REPETITION.maxWords);
  const share = repeatedShare(words);
  return words.length >= REPETITION.minWords && share >= minShare ? share : undefined;
}

const MIN_PARAGRAPH_WORDS = 15;
const MAX_ITEM_WORDS = 5;
/**
 * Limits for each paragraph, and for all that pass. Parallel entries of a manual repeat each other, but unlike keywords
 * they do not repeat themselves. Prose has 30 to 50% function words. Sentences must repeat far more than bare words.
 */
const BARE_WORDS = { minRepeated: 0.25, maxFunctionWords: 0.3, total: { words: 50, repeated: REPETITION.minShare } };
const SALES_PITCH = { minRepeated: 0.45, maxFunctionWords: 0.36, total: { words: 90, repeated: 0.68 } };
const PITCH_CHARACTERS_READ = 400;
/** Marks of sentences, numbers and code: anything but letters and separators, and names in camel case. */
const NOT_IN_LIST = /[^\p{L}\p{M} ,，、;；|·•'’-]|\p{Ll}\p{Lu}/gu;
const MAX_MARKS_PER_WORD = 0.03;

/** A year or a price may be a keyword too. A table has more numbers, and more different ones. */
const KEYWORD_NUMBERS = { maxDifferent: 2, maxShare: 0.2 };
const NUMBER = /\b\d+\b/g;

function hasFewMarks(text: string, words: number): boolean {
  const numbers = text.match(NUMBER) ?? [];
  const areKeywords =
    new Set(numbers).size <= KEYWORD_NUMBERS.maxDifferent && numbers.length <= KEYWORD_NUMBERS.maxShare * words;
  const rest = areKeywords ? text.replace(NUMBER, '') : text;
  return (rest.match(NOT_IN_LIST)?.length ?? 0) <= MAX_MARKS_PER_WORD * words;
}

function repeatsContentWords(text: string, { minRepeated, maxFunctionWords }: typeof BARE_WORDS): boolean {
  const words = wordsOf(text);
  return repeatedShare(words) >= minRepeated && words.filter(isFunctionWord).length <= maxFunctionWords * words.length;
}

function isBareWords(paragraph: string): boolean {
  if (/[.!?] \p{Lu}|[.!?:] .*[.!?:]|[。！？]./u.test(paragraph)) return false;
  const items = paragraph.split(/[,，、;；|]/).length;
  const size = sizeOf([paragraph]);
  // This rules out a sentence even in a language whose function words are not known.
  if (/[.!?:。！？：]$/.test(paragraph) && size > MAX_ITEM_WORDS * items) return false;
  return size >= MIN_PARAGRAPH_WORDS && hasFewMarks(paragraph, size) && repeatsContentWords(paragraph, BARE_WORDS);
}

/** Whether keywords fill a few sentence patterns: “Need a rain gauge? Order your rain gauge now.” */
function isSalesPitch(paragraph: string): boolean {
  const start = paragraph.slice(0, PITCH_CHARACTERS_READ);
  // Tokens are tested first, as they cost far less than words.
  const tokens = tokensOf(start);
  if (tokens.length < MIN_PARAGRAPH_WORDS || repeatedShare(tokens) < SALES_PITCH.minRepeated) return false;
  const withoutStops = paragraph.replace(/[.!?。！？]/g, '');
  return repeatsContentWords(start, SALES_PITCH) && hasFewMarks(withoutStops, sizeOf([paragraph]));
}

type KeywordList = { paragraphs: string[]; repeated: number };

function listOf(paragraphs: string[], { total }: typeof BARE_WORDS): KeywordList | undefined {
  const distinct = [...new Set(paragraphs)];
  const repeated = sizeOf(distinct) >= total.words && stuffedShareOf(distinct, total.repeated);
  return repeated ? { paragraphs, repeated } : undefined;
}

/** Finds the paragraphs of a page that are only a few words over and over. */
export const keywordListIn = (paragraphs: string[]): KeywordList | undefined =>
  listOf(paragraphs.filter(isBareWords), BARE_WORDS) ?? listOf(paragraphs.filter(isSalesPitch), SALES_PITCH);
