/** Parses a link's text, or a name in a URL, as an imperative: a verb, and perhaps its object. */
import { memoize } from '../../util/memoize.ts';
import { wordSet } from '../../util/word-set.ts';
import { CHANGING, DESTROYING, DOUBTFUL, FILLERS, LEAVING, OBJECTS } from './words.ts';

/** words.ts explains each effect and lists its verbs. */
type Effect = 'leaving' | 'destroying' | 'changing' | 'doubtful';

export interface Imperative {
  effect: Effect;
  verb: string;
  /** The verb's object: none, a noun from `OBJECTS` such as "comment", or other words, as in a headline. */
  object: 'none' | 'known' | 'unknown';
  words: number;
  startsWithVerb: boolean;
}

const MAX_PHRASE_LENGTH = 60;
/** A link's text may be longer than its phrase, since a name in brackets or quotes is removed first. */
const MAX_TEXT_LENGTH = 120;
const MAX_WORDS = 4;
const MAX_WORD_LENGTH = 16;
const WORD = /[\p{L}\p{M}]+|[×✕✖✗✘❌🚫🗑👍👎]/gu;
const ASCII_WORD = /[a-z]+/g;
const NOT_ASCII = /[^ -~]/;
/** Combining accents, and the selector that turns a symbol into an emoji. */
const ACCENT = /[\u0300-\u036f]|\ufe0f/g;

function wordsIn(text: string): string[] {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const unaccented = text.toLowerCase().normalize('NFD').replace(ACCENT, '');
  return unaccented.replaceAll('ı', 'i').replaceAll('đ', 'd').match(WORD) ?? [];
}

const entriesOf = (list: string): string[] => Array.from(wordSet(list), (phrase) => wordsIn(phrase).join(''));

const LISTS = { doubtful: DOUBTFUL, changing: CHANGING, destroying: DESTROYING, leaving: LEAVING };
const EFFECTS = new Map(
  Object.entries(LISTS).flatMap(([effect, list]) => entriesOf(list).map((verb) => [verb, effect as Effect] as const)),
);
const STOP_WORDS = new Set(entriesOf(FILLERS));
const OBJECT_WORDS = new Set(entriesOf(OBJECTS).flatMap((word) => [word, `${word}s`]));

export const isObject = (word: string): boolean => OBJECT_WORDS.has(word.toLowerCase());

function areObjects(joined: string): boolean {
  for (let at = 1; at < joined.length; at++)
    if (OBJECT_WORDS.has(joined.slice(0, at)) && OBJECT_WORDS.has(joined.slice(at))) return true;
  return OBJECT_WORDS.has(joined);
}

/** Finds a verb that is joined to its objects without spaces, as in `deletecomment` and in Chinese. */
function verbIn(joined: string): string | undefined {
  for (let at = 1; at < Math.min(joined.length, MAX_WORD_LENGTH); at++) {
    const head = joined.slice(0, at);
    if (EFFECTS.has(head) && areObjects(joined.slice(at))) return head;
    const verb =
      OBJECT_WORDS.has(head) && (EFFECTS.has(joined.slice(at)) ? joined.slice(at) : verbIn(joined.slice(at)));
    if (verb) return verb;
  }
  return undefined;
}

function imperativeOf(text: string): Imperative | undefined {
  const all = text.length > MAX_PHRASE_LENGTH ? [] : wordsIn(text);
  // Stop words are dropped, and so are icons beside a word, as in "🗑 Delete".
  const words = all.length > 1 ? all.filter((word) => !STOP_WORDS.has(word) && !/^[×✕✖✗✘❌🚫🗑👍👎]/u.test(word)) : all;
  if (words.length === 0 || words.length > MAX_WORDS) return undefined;
  const joined = words.join('');
  const as = (verb: string | undefined, object: Imperative['object']): Imperative | undefined => {
    const effect = verb && EFFECTS.get(verb);
    return effect ? { effect, verb, object, words: words.length, startsWithVerb: joined.startsWith(verb) } : undefined;
  };
  return (
    as(joined, 'none') ??
    as(all.join(''), 'none') ??
    as(verbIn(joined), 'known') ??
    as(words.slice(0, 2).join(''), 'unknown') ??
    as(words[0], 'unknown') ??
    as(words.slice(-2).join(''), 'unknown') ??
    as(words.at(-1), 'unknown')
  );
}

/** A name in brackets or quotes, or a mail address, as in “Log out (anna)”. Empty brackets belong to a function. */
const ASIDE = /(?<=\S\s*)[([（【][^)\]）】]+[)\]）】]|(?<=\S\s+)["“„«‘].+["”“»’]|(?<=\S\s+)\S+@\S+/g;

const parseText = memoize((text: string) => imperativeOf(text.replace(ASIDE, ' ')));

/** Cached, since a site repeats its link texts and titles on every page. */
export const imperativeInText = (text: string): Imperative | undefined =>
  text.length > MAX_TEXT_LENGTH || text.includes('()') ? undefined : parseText(text);

/** Packs the first three letters of a word into a number, five bits each, ignoring case. */
const prefixAt = (text: string, at: number): number =>
  ((text.charCodeAt(at) & 31) << 10) | ((text.charCodeAt(at + 1) & 31) << 5) | (text.charCodeAt(at + 2) & 31);
const VERB_PREFIXES = new Set([...EFFECTS.keys(), 'ta bort', 'se '].map((verb) => prefixAt(verb, 0)));

/** A cheap filter that allocates nothing: whether the first or the last word starts like a verb. */
export const mayBeImperative = (text: string): boolean =>
  VERB_PREFIXES.has(prefixAt(text, 0)) ||
  VERB_PREFIXES.has(prefixAt(text, text.lastIndexOf(' ') + 1)) ||
  NOT_ASCII.test(text);

/** The parser asks this about every link's title. */
export const isImperativeLabel = (text: string): boolean =>
  mayBeImperative(text) && imperativeInText(text) !== undefined;

/** Parses a path segment, or a parameter's name or value. */
export const imperativeInName = memoize((name: string) => imperativeOf(name.replace(/([a-z])([A-Z])/g, '$1 $2')));
