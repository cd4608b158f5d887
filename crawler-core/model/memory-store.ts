import type { Key, RowChanges, Store, Table, Tables } from './tables.ts';

/** For a check of one page or its links, which is small and should leave nothing on the disk. */
export class MemoryStore implements Store {
  readonly #tables = new Map<string, Map<unknown, unknown>>();

  async write(changes: RowChanges): Promise<void> {
    for (const [name, rows] of Object.entries(structuredClone(changes))) {
      const table = this.#tables.get(name) ?? new Map();
      this.#tables.set(name, table);
      for (const [key, row] of rows) {
        if (row) table.set(key, row);
        else table.delete(key);
      }
    }
  }

  async get<T extends Table>(table: T, keys: Key<T>[]): Promise<Tables[T][]> {
    return structuredClone(keys.map((key) => this.#table(table).get(key)).filter((row) => row !== undefined));
  }

  list<T extends Table>(table: T, limit: number, after?: Key<T>): Promise<Tables[T][]> {
    const keys = [...this.#table(table).keys()].filter((key) => after === undefined || key > after);
    return this.get(table, keys.sort((a, b) => (a < b ? -1 : 1)).slice(0, limit));
  }

  async clear(table: Table): Promise<void> {
    this.#tables.delete(table);
  }

  #table<T extends Table>(table: T): Map<Key<T>, Tables[T]> {
    return (this.#tables.get(table) ?? new Map()) as Map<Key<T>, Tables[T]>;
  }
}
