/** Reads a short text, or a name in an address, as an order: a verb, and perhaps what it is done to. */
import { CHANGING, DESTROYING, DOUBTFUL, FILLERS, LEAVING, OBJECTS } from './words.ts';

export type Force = 'leaving' | 'destroying' | 'changing' | 'doubtful';

export interface Order {
  force: Force;
  verb: string;
  /** What stands beside the verb: nothing, things that sites keep, or other words, as in a headline. */
  object: 'none' | 'known' | 'unknown';
  words: number;
  /** The verb comes first. */
  leads: boolean;
}

/** An order is short. */
const MOST = { characters: 60, words: 4, lettersInWord: 16 };
const WORD = /[\p{L}\p{M}]+|[×✕✖✗✘❌🚫🗑👍👎]/gu;
const ASCII_WORD = /[a-z]+/g;
const NOT_ASCII = /[^ -~]/;

function wordsIn(text: string): string[] {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const bare = text.toLowerCase().normalize('NFD');
  return (
    bare
      .replace(/[\u0300-\u036f]|\ufe0f/g, '')
      .replaceAll('ı', 'i')
      .replaceAll('đ', 'd')
      .match(WORD) ?? []
  );
}

const entriesOf = (list: string): string[] =>
  list
    .trim()
    .split(/\s+/)
    .map((phrase) => wordsIn(phrase).join(''));

const LISTS = { doubtful: DOUBTFUL, changing: CHANGING, destroying: DESTROYING, leaving: LEAVING };
const FORCES = new Map(
  Object.entries(LISTS).flatMap(([force, list]) => entriesOf(list).map((verb) => [verb, force as Force] as const)),
);
const IDLE = new Set(entriesOf(FILLERS));
const THINGS = new Set(entriesOf(OBJECTS).flatMap((word) => [word, `${word}s`]));

export const isObject = (word: string): boolean => THINGS.has(word.toLowerCase());

function areObjects(solid: string): boolean {
  for (let at = 1; at < solid.length; at++)
    if (THINGS.has(solid.slice(0, at)) && THINGS.has(solid.slice(at))) return true;
  return THINGS.has(solid);
}

/** The verb among objects with no spaces between, as in `deletecomment` and in Chinese. */
function verbIn(solid: string): string | undefined {
  for (let at = 1; at < Math.min(solid.length, MOST.lettersInWord); at++) {
    const head = solid.slice(0, at);
    if (FORCES.has(head) && areObjects(solid.slice(at))) return head;
    const verb = THINGS.has(head) && (FORCES.has(solid.slice(at)) ? solid.slice(at) : verbIn(solid.slice(at)));
    if (verb) return verb;
  }
  return undefined;
}

function orderOf(text: string): Order | undefined {
  const all = text.length > MOST.characters ? [] : wordsIn(text);
  // An icon beside a word says no more than the word.
  const words = all.length > 1 ? all.filter((word) => !IDLE.has(word) && !/^[×✕✖✗✘❌🚫🗑👍👎]/u.test(word)) : all;
  if (words.length === 0 || words.length > MOST.words) return undefined;
  const solid = words.join('');
  const as = (verb: string | undefined, object: Order['object']): Order | undefined => {
    const force = verb && FORCES.get(verb);
    return force ? { force, verb, object, words: words.length, leads: solid.startsWith(verb) } : undefined;
  };
  return (
    as(solid, 'none') ??
    as(all.join(''), 'none') ??
    as(verbIn(solid), 'known') ??
    as(words.slice(0, 2).join(''), 'unknown') ??
    as(words[0], 'unknown') ??
    as(words.slice(-2).join(''), 'unknown') ??
    as(words.at(-1), 'unknown')
  );
}

/** A name in brackets or quotes, or a mail address, as in “Log out (anna)”. Empty brackets belong to a function. */
const ASIDE = /(?<=\S\s*)[([（【][^)\]）】]+[)\]）】]|(?<=\S\s+)["“„«‘].+["”“»’]|(?<=\S\s+)\S+@\S+/g;

export function orderInText(text: string): Order | undefined {
  if (text.length > 2 * MOST.characters || text.includes('()')) return undefined;
  return orderOf(text.replace(ASIDE, ' '));
}

/** The first three letters of a word, as a number. */
const startAt = (text: string, at: number): number =>
  ((text.charCodeAt(at) & 31) << 10) | ((text.charCodeAt(at + 1) & 31) << 5) | (text.charCodeAt(at + 2) & 31);
const STARTS = new Set([...FORCES.keys(), 'ta bort', 'se '].map((verb) => startAt(verb, 0)));

/** A quick first look at the first and last word, for the parser. It makes no string. */
export const mayBeImperative = (text: string): boolean =>
  STARTS.has(startAt(text, 0)) || STARTS.has(startAt(text, text.lastIndexOf(' ') + 1)) || NOT_ASCII.test(text);

/** For a path segment, or a parameter's name or value. */
export const orderInName = (name: string): Order | undefined => orderOf(name.replace(/([a-z])([A-Z])/g, '$1 $2'));
