import { MemoryStore } from './memory-store.ts';
import type { Key, RowChanges, Store, Table, Tables } from './tables.ts';

/** Reads through to another store, which it never changes. Its own changes stay in memory. */
export class OverlayStore implements Store {
  readonly #base: Store;
  readonly #own = new MemoryStore();
  /** The keys that were written or deleted, whose rows in the base no longer count. */
  readonly #changed = new Map<string, Set<unknown>>();
  readonly #cleared = new Set<Table>();

  constructor(base: Store) {
    this.#base = base;
  }

  async write(changes: RowChanges): Promise<void> {
    await this.#own.write(changes);
    for (const [table, rows] of Object.entries(changes)) {
      const keys = this.#changed.get(table) ?? new Set();
      this.#changed.set(table, keys);
      for (const key of rows.keys()) keys.add(key);
    }
  }

  async get<T extends Table>(table: T, keys: Key<T>[]): Promise<Tables[T][]> {
    const unchanged = this.#cleared.has(table) ? [] : keys.filter((key) => !this.#changed.get(table)?.has(key));
    return [...(await this.#own.get(table, keys)), ...(await this.#base.get(table, unchanged))];
  }

  async list<T extends Table>(table: T, limit: number, after?: Key<T>): Promise<Tables[T][]> {
    const rows = await this.#own.list(table, limit, after);
    const wanted = rows.length + limit;
    for (let last = after; !this.#cleared.has(table) && rows.length < wanted; ) {
      const stored = await this.#base.list(table, limit, last);
      rows.push(...stored.filter(({ id }) => !this.#changed.get(table)?.has(id)));
      if (stored.length < limit) break;
      last = stored.at(-1)?.id;
    }
    return rows.sort((a, b) => (a.id < b.id ? -1 : 1)).slice(0, limit);
  }

  async clear(table: Table): Promise<void> {
    this.#cleared.add(table);
    await this.#own.clear(table);
  }
}
