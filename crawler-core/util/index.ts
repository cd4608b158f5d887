/** Helpers that know nothing of crawling. */
export { compareText } from './compare-text.ts';
export { copyText } from './copy-text.ts';
export { counted } from './counted.ts';
export { messageOf, UserError, wordingOf } from './errors.ts';
export { groupBy } from './group-by.ts';
export { memoize } from './memoize.ts';
export { capitalised, fillIn, listed, type Phrase, translate, type Worded } from './phrases.ts';
export { printable, printableJson } from './printable.ts';
