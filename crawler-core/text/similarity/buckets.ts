/** Items filed under 32-bit keys, in 8 bytes each: a Map of arrays would not hold a million pages' worth. */
export class Buckets {
  /** Each entry is an item and then its key. Read as one little-endian number, an entry sorts by its key first. */
  #entries = new Uint32Array(1024);
  #length = 0;

  add(key: number, item: number): void {
    if (this.#length === this.#entries.length) {
      const larger = new Uint32Array(2 * this.#length);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#entries[this.#length++] = item;
    this.#entries[this.#length++] = key;
  }

  /** Yields each key that has two or more items, with its items in ascending order. */
  *shared(): Generator<[key: number, items: number[]]> {
    const entries = this.#entries;
    new BigUint64Array(entries.buffer, 0, this.#length / 2).sort();
    for (let start = 0, end = 0; start < this.#length; start = end) {
      const key = entries[start + 1] ?? 0;
      while (end < this.#length && entries[end + 1] === key) end += 2;
      if (end === start + 2) continue;
      const items: number[] = [];
      for (let at = start; at < end; at += 2) items.push(entries[at] ?? 0);
      yield [key | 0, items];
    }
  }
}
