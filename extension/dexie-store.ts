import { Dexie, type Table as DexieTable } from 'dexie';
import type { Key, RowChanges, Store, Table, Tables } from '../crawler-core/model/index.ts';
import { UserError } from '../crawler-core/util/index.ts';

const VERSION_1: Record<Table, 'id'> = {
  settings: 'id',
  state: 'id',
  seen: 'id',
  tasks: 'id',
  visits: 'id',
  links: 'id',
  mentions: 'id',
  sitemaps: 'id',
  contents: 'id',
  looks: 'id',
  probes: 'id',
  overview: 'id',
  pages: 'id',
  findings: 'id',
};

function explain(error: Error & { inner?: Error }): never {
  if (![error, error.inner].some((each) => each?.name === 'QuotaExceededError')) throw error;
  throw new UserError(
    'The browser has no storage left, so the crawl stopped. What it had read is kept: make room, and resume it.',
  );
}

/** One database for each crawl, so that deleting a large one is a single step. */
export class DexieStore implements Store {
  readonly #database: Dexie;

  constructor(crawlId: number | string) {
    // Nothing watches these tables, so Dexie's query cache would only cost time.
    this.#database = new Dexie(`linksift-crawl-${crawlId}`, { cache: 'disabled' });
    this.#database.version(1).stores(VERSION_1);
  }

  async write(changes: RowChanges): Promise<void> {
    const writeTables = () =>
      Object.entries(changes).flatMap(([name, rows]) => {
        const table = this.#database.table(name);
        const deleted = [...rows].filter(([, row]) => !row).map(([key]) => key);
        return [table.bulkPut([...rows.values()].filter(Boolean)), table.bulkDelete(deleted)];
      });
    await this.#database.transaction('rw', this.#database.tables, () => Promise.all(writeTables())).catch(explain);
  }

  async get<T extends Table>(table: T, keys: Key<T>[]): Promise<Tables[T][]> {
    return (await this.#table(table).bulkGet(keys)).filter((row) => row !== undefined);
  }

  list<T extends Table>(table: T, limit: number, after?: Key<T>): Promise<Tables[T][]> {
    const rows = after === undefined ? this.#table(table).toCollection() : this.#table(table).where('id').above(after);
    return rows.limit(limit).toArray();
  }

  clear(table: Table): Promise<void> {
    return this.#table(table).clear();
  }

  async close(): Promise<void> {
    this.#database.close();
  }

  delete(): Promise<void> {
    return this.#database.delete();
  }

  #table<T extends Table>(table: T): DexieTable<Tables[T], Key<T>> {
    return this.#database.table(table);
  }
}

/** Holds a crawl's store only while using it, so that an open dashboard never blocks its deletion. */
export async function withStore<Value>(id: number, read: (store: DexieStore) => Promise<Value>): Promise<Value> {
  const store = new DexieStore(id);
  try {
    return await read(store);
  } finally {
    await store.close();
  }
}
