const BLOCK = 1 << 18;
const EMPTY = new Int32Array();

/** A list of 32-bit numbers for each id, at four bytes a number: an array each would take five times that. */
export class IntLists {
  readonly #blocks: Int32Array[] = [];
  /** Three numbers for each id: its list's block, its start in that block and its length. */
  readonly #places: Int32Array;
  #used = 0;

  constructor(ids: number) {
    this.#places = new Int32Array(3 * ids);
  }

  set(id: number, values: ArrayLike<number>): void {
    let block = this.#blocks.at(-1);
    if (!block || this.#used + values.length > block.length) {
      block = new Int32Array(Math.max(BLOCK, values.length));
      this.#blocks.push(block);
      this.#used = 0;
    }
    block.set(values, this.#used);
    this.#places.set([this.#blocks.length - 1, this.#used, values.length], 3 * id);
    this.#used += values.length;
  }

  of(id: number): Int32Array {
    const start = this.#places[3 * id + 1] ?? 0;
    const length = this.#places[3 * id + 2] ?? 0;
    return length === 0 ? EMPTY : (this.#blocks[this.#places[3 * id] ?? 0] ?? EMPTY).subarray(start, start + length);
  }
}
