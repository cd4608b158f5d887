import { decodeLetters } from '../urls.ts';

// A URL is found whether it is typed as shown or pasted with its escapes.
export const searchable = (text: string): string => decodeLetters(text).toLowerCase();

export const wordsIn = (query: string): string[] => searchable(query).split(/\s+/).filter(Boolean);

/** Returns the items that hold every word of the query. */
export type Matcher<Item> = (items: Item[], query?: string) => Item[];

/** Each item's text is made once, when it is first searched. */
export function matcher<Item extends object>(textOf: (item: Item) => string): Matcher<Item> {
  const texts = new WeakMap<Item, string>();
  return (items, query = '') => {
    const words = wordsIn(query);
    if (words.length === 0) return items;
    return items.filter((item) => {
      const text = texts.get(item) ?? searchable(textOf(item));
      texts.set(item, text);
      return words.every((word) => text.includes(word));
    });
  };
}
