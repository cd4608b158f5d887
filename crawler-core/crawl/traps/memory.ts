import { fnv } from '../../util/hash.ts';

/** In each of two generations. */
const MAX_PER_GENERATION = 500_000;

/** What each family has shown lately. It is not stored: to forget makes a page look new, which never stops a crawl. */
export class NoveltyMemory {
  #recent = new Set<number>();
  #older = new Set<number>();

  /** Gives a function that remembers a text under this name, and says whether it was new there. */
  of(name: string): (text: string) => boolean {
    const seed = fnv(name);
    return (text) => {
      const hash = fnv(text, seed);
      if (this.#recent.has(hash)) return false;
      if (this.#recent.size >= MAX_PER_GENERATION) {
        this.#older = this.#recent;
        this.#recent = new Set();
      }
      this.#recent.add(hash);
      return !this.#older.has(hash);
    };
  }
}
