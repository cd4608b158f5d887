/** Words, the likeness of texts, and lists of phrases. */
export { closestTo } from './similarity/spelling.ts';
