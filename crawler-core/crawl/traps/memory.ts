import { fnv } from '../../util/hash.ts';

const MAX_PER_GENERATION = 500_000;

/** Hashes of what each family has shown lately. It is not stored, as forgetting only makes a page look new. */
export class NoveltyMemory {
  #recent = new Set<number>();
  #older = new Set<number>();

  /** Returns a function that remembers a text under this name, and returns whether the text was new there. */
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
