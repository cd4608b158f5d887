const BLOCK = 1 << 18;

/** A list of numbers for each id, kept in a few large typed arrays: an array each would take five times the room. */
export class IntLists<Block extends Int32Array | Uint8Array> {
  readonly #Block: new (
    length: number,
  ) => Block;
  readonly #blocks: Block[];
  /** Three numbers for each id: its list's block, its start in that block and its length. */
  readonly #places: Int32Array;
  #used = 0;

  constructor(ids: number, Block: new (length: number) => Block) {
    this.#Block = Block;
    this.#blocks = [new Block(0)];
    this.#places = new Int32Array(3 * ids);
  }

  set(id: number, values: ArrayLike<number>): void {
    let block = this.#blocks.at(-1);
    if (!block || this.#used + values.length > block.length) {
      block = new this.#Block(Math.max(BLOCK, values.length));
      this.#blocks.push(block);
      this.#used = 0;
    }
    block.set(values, this.#used);
    this.#places.set([this.#blocks.length - 1, this.#used, values.length], 3 * id);
    this.#used += values.length;
  }

  of(id: number): Block {
    const block = this.#blocks[this.#places[3 * id] ?? 0] as Block;
    const start = this.#places[3 * id + 1] ?? 0;
    return block.subarray(start, start + (this.#places[3 * id + 2] ?? 0)) as Block;
  }
}

/** For each id, a list of other ids. */
export interface IdLists {
  set(id: number, ids: number[]): void;
  of(id: number): Int32Array | number[];
}

/** With fewer ids, reading fast is worth more than the room. More do not fit in three bytes. */
const PACKED_IDS = { min: 200_000, max: 2 ** 24 };

/** Among many ids each takes three bytes, which saves 30 MB on a million pages of thirty links. */
export function idListsFor(count: number): IdLists {
  if (count < PACKED_IDS.min || count > PACKED_IDS.max) return new IntLists(count, Int32Array);
  const lists = new IntLists(count, Uint8Array);
  return {
    set(id, ids) {
      const bytes: number[] = [];
      for (const each of ids) bytes.push(each, each >> 8, each >> 16);
      lists.set(id, bytes);
    },
    of(id) {
      const bytes = lists.of(id);
      const ids: number[] = [];
      for (let at = 0; at < bytes.length; at += 3)
        ids.push((bytes[at] as number) | ((bytes[at + 1] as number) << 8) | ((bytes[at + 2] as number) << 16));
      return ids;
    },
  };
}
