/** Detects host names that mix writing systems, as homograph attacks do. */
import { wordSet } from '../../util/word-set.ts';

const anyOf = (...scripts: string[]): RegExp =>
  new RegExp(`[${scripts.map((script) => `\\p{Script=${script}}`).join('')}]`, 'u');

/** Alphabets whose letters pass for one another. An honest name keeps to one of them. */
const LOOK_ALIKE_ALPHABETS = Array.from(
  wordSet('Latin Cyrillic Greek Armenian Georgian Cherokee Coptic Lisu Tifinagh Canadian_Aboriginal'),
  (script) => anyOf(script),
);

/** Writing systems that take in Latin words, as in "abc商店". Han, kana and Hangul are written together. */
const MIXED_WITH_LATIN = [
  anyOf('Han', 'Hiragana', 'Katakana', 'Hangul', 'Bopomofo'),
  ...['Arabic', 'Hebrew', 'Thai', 'Lao', 'Devanagari', 'Bengali', 'Tamil'].map((script) => anyOf(script)),
];

const SYSTEMS = [...LOOK_ALIKE_ALPHABETS, ...MIXED_WITH_LATIN];
const LATIN = anyOf('Latin');

function labelMixesScripts(label: string): boolean {
  const used = SYSTEMS.filter((system) => system.test(label));
  if (used.length !== 2) return used.length > 2;
  return !(LATIN.test(label) && used.some((system) => MIXED_WITH_LATIN.includes(system)));
}

/** Whether some label of a host, in its Unicode form, mixes writing systems as no honest name does. */
export function mixesScripts(unicodeHost: string): boolean {
  return /[^ -~]/.test(unicodeHost) && unicodeHost.split('.').some(labelMixesScripts);
}
