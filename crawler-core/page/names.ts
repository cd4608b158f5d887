/** Interns the names of tags and attributes, so that the tokenizer seldom has to allocate a string. */
const SLOTS = 4096;
const MAX_INTERNED_LENGTH = 32;

/** A hash table that keeps the latest name in each slot. A site uses a hundred or so names. */
const names: string[] = new Array(SLOTS).fill('');

const lower = (code: number): number => (code >= 65 && code <= 90 ? code + 32 : code);

/** The name of a tag or an attribute, in lower case. A name that is in the table needs no allocation. */
export function nameAt(html: string, start: number, end: number): string {
  let hash = 0;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 37) + (html.charCodeAt(at) | 32)) | 0;
  const slot = hash & (SLOTS - 1);
  const known = names[slot] as string;
  let same = 0;
  if (known.length === end - start) {
    while (same < known.length && known.charCodeAt(same) === lower(html.charCodeAt(start + same))) same++;
  }
  if (same === end - start) return known;
  const name = html.slice(start, end).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  if (name.length > MAX_INTERNED_LENGTH) return name;
  // Using the name as a property key makes the engine intern it, so that comparing it with a literal is fast.
  const [shared = name] = Object.keys({ [name]: 0 });
  names[slot] = shared;
  return shared;
}
