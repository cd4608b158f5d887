import { isFunctionWord } from '../../text/languages.ts';
import { tokensOf } from '../../text/tokens.ts';
import { sizeOf, wordsOf } from '../../text/words.ts';

export interface KeywordList {
  paragraphs: string[];
  /** The share of its first words that came before. */
  repeated: number;
}

/** In words. */
const LEAST = { paragraph: 15, list: 50 };
const LONGEST_ITEM = 5;
/** Any list repeats itself more the longer it is, so no more than this is compared. */
const FIRST_WORDS = 150;
/** Parallel entries of a manual repeat each other, but unlike keywords they do not repeat themselves. */
const LEAST_REPEATED = { paragraph: 0.25, list: 0.6 };
/** Sentences must repeat far more than bare words, and for longer. */
const PATTER = { characters: 400, paragraph: 0.45, size: 90, list: 0.68, functionWords: 0.36 };
/** Prose has 30 to 50%. */
const MOST_FUNCTION_WORDS = 0.3;
/** Sentences, numbers and code have these: anything but letters and separators, and names in camel case. */
const NOT_IN_LIST = /[^\p{L}\p{M} ,，、;；|·•'’-]|\p{Ll}\p{Lu}/gu;
/** For each word. */
const MOST_FOREIGN = 0.03;

const repeatedIn = (words: readonly (string | number)[]): number => 1 - new Set(words).size / words.length;

function isBareWords(paragraph: string): boolean {
  if (/[.!?] \p{Lu}|[.!?:] .*[.!?:]|[。！？]./u.test(paragraph)) return false;
  const items = paragraph.split(/[,，、;；|]/).length;
  const size = sizeOf([paragraph]);
  // A sentence, in a language whose function words are not known.
  if (/[.!?:。！？：]$/.test(paragraph) && size > LONGEST_ITEM * items) return false;
  if (size < LEAST.paragraph || (paragraph.match(NOT_IN_LIST)?.length ?? 0) > MOST_FOREIGN * size) return false;
  const words = wordsOf(paragraph);
  return (
    repeatedIn(words) >= LEAST_REPEATED.paragraph &&
    words.filter(isFunctionWord).length <= MOST_FUNCTION_WORDS * words.length
  );
}

/** Keywords in a few sentence frames: “Need a rain gauge? Order your rain gauge now.” */
function isSalesPatter(paragraph: string): boolean {
  const start = paragraph.slice(0, PATTER.characters);
  // Tokens first, as they cost far less than words.
  const tokens = tokensOf(start);
  if (tokens.length < LEAST.paragraph || repeatedIn(tokens) < PATTER.paragraph) return false;
  const words = wordsOf(start);
  if (words.filter(isFunctionWord).length > PATTER.functionWords * words.length) return false;
  const foreign = paragraph.replace(/[.!?。！？]/g, '').match(NOT_IN_LIST)?.length ?? 0;
  return repeatedIn(words) >= PATTER.paragraph && foreign <= MOST_FOREIGN * sizeOf([paragraph]);
}

function listOf(paragraphs: string[], leastSize: number, leastRepeated: number): KeywordList | undefined {
  const different = [...new Set(paragraphs)];
  if (sizeOf(different) < leastSize) return undefined;
  const repeated = repeatedIn(different.flatMap(wordsOf).slice(0, FIRST_WORDS));
  return repeated >= leastRepeated ? { paragraphs, repeated } : undefined;
}

/** The paragraphs that are a few words over and over, in whatever language. */
export const keywordListIn = (all: string[]): KeywordList | undefined =>
  listOf(all.filter(isBareWords), LEAST.list, LEAST_REPEATED.list) ??
  listOf(all.filter(isSalesPatter), PATTER.size, PATTER.list);
