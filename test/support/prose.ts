// Any amount of made-up text, the same for the same seed.
import { hashText } from '../../crawler-core/util/hash.ts';

const SYLLABLES = 'ba ce di fo gu ha ke li mo nu pa re si to vu wa'.split(' ');

export const word = (seed) =>
  [0, 1, 2, 3].map((place) => SYLLABLES[hashText(`${seed} ${place}`) % SYLLABLES.length]).join('');

export const prose = (seed, words = 40) =>
  Array.from({ length: words }, (_, index) => word(`${seed}/${index}`)).join(' ');
