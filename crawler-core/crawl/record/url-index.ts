/**
 * A number for each URL, at twelve bytes a URL: a table of 64-bit hashes with open addressing, which keeps no string.
 * Two of ten million URLs share a hash once in some 400,000 crawls.
 */
export class UrlIndex {
  /** In threes: both halves of the hash, and the number. A free slot has 0 as its first half. */
  #slots = new Int32Array(3 * 1024);
  #high = 0;
  #low = 0;
  size = 0;

  /** Returns 0 for an unknown URL. */
  get(url: string): number {
    this.#hash(url);
    return this.#slots[this.#find() + 2] as number;
  }

  set(url: string, value: number): void {
    // Keep the table at most two thirds full.
    if (9 * this.size > 2 * this.#slots.length) this.#grow();
    this.#hash(url);
    this.#put(value);
  }

  #hash(url: string): void {
    let high = 0x41c6ce57;
    let low = url.length;
    for (let index = 0; index < url.length; index++) {
      const code = url.charCodeAt(index);
      high = Math.imul(high ^ code, 0x5f356495);
      high ^= high >>> 13;
      low = Math.imul(low ^ code, 0x9e3779b1);
      low ^= low >>> 15;
    }
    this.#high = high || 1;
    this.#low = low;
  }

  #find(): number {
    const slots = this.#slots;
    let at = 3 * (this.#low & (slots.length / 3 - 1));
    while (slots[at] !== 0 && (slots[at] !== this.#high || slots[at + 1] !== this.#low)) at = (at + 3) % slots.length;
    return at;
  }

  #put(value: number): void {
    const at = this.#find();
    if (this.#slots[at] === 0) this.size++;
    this.#slots[at] = this.#high;
    this.#slots[at + 1] = this.#low;
    this.#slots[at + 2] = value;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    this.size = 0;
    for (let at = 0; at < old.length; at += 3) {
      if (old[at] === 0) continue;
      this.#high = old[at] as number;
      this.#low = old[at + 1] as number;
      this.#put(old[at + 2] as number);
    }
  }
}
