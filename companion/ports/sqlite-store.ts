import { chmodSync, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type { DatabaseSync, StatementSync } from 'node:sqlite';
import type { Key, RowChanges, Store, Table, Tables } from '../../crawler-core/model/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { openDatabase } from './sqlite.ts';

/** These bytes spell "Lsft", and tell our files from other databases. */
const APPLICATION_ID = 0x4c736674;
const FORMAT_VERSION = 1;

const KEY_TYPES: { [T in Table]: Key<T> extends number ? 'INTEGER' : 'TEXT' } = {
  settings: 'TEXT',
  state: 'TEXT',
  seen: 'TEXT',
  tasks: 'INTEGER',
  visits: 'INTEGER',
  links: 'INTEGER',
  mentions: 'INTEGER',
  sitemaps: 'INTEGER',
  contents: 'INTEGER',
  looks: 'INTEGER',
  probes: 'TEXT',
  overview: 'TEXT',
  pages: 'TEXT',
  findings: 'TEXT',
};

/** A statement costs more than a small row does, so each handles many. */
const ROWS_A_STATEMENT = 32;

/** Keyed by SQLite's primary result code. */
const ERROR_EXPLANATIONS = new Map([
  [5, 'is in use by another process'],
  [8, 'is read-only'],
  [10, 'could not be read or written; if the disk is full, make room and add --resume'],
  [11, 'is damaged'],
  [13, 'cannot grow, as the disk is full; make room and add --resume'],
  [14, 'cannot be opened; check that its folder exists and is writable'],
  [26, 'is not a Linksift crawl'],
]);

function explain(error: unknown, path: string): unknown {
  const problem = ERROR_EXPLANATIONS.get(((error as { errcode?: number }).errcode ?? 0) & 0xff);
  return problem ? new UserError(`${path} ${problem}.`, { cause: error }) : error;
}

/** Whether the path means a temporary or in-memory database. */
const isNameless = (path: string): boolean => path === '' || path === ':memory:';

/** SQLite keeps these beside a file while it is open, and a crash leaves them there. */
const filesOf = (path: string): string[] => [path, `${path}-wal`, `${path}-journal`];

export function removeStore(path: string): void {
  for (const file of filesOf(path)) rmSync(file, { force: true });
}

/** Both stores must be closed. */
export function moveStore(from: string, to: string): void {
  renameSync(from, to);
  if (existsSync(`${from}-wal`)) renameSync(`${from}-wal`, `${to}-wal`);
}

/** Only the owner may read the file, since it may hold private pages. SQLite gives its logs the same mode. */
function createPrivately(path: string): void {
  try {
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
  } catch {
    // The file exists already, or SQLite will report why it cannot be created.
  }
}

function makePrivate(path: string): void {
  try {
    for (const file of filesOf(realpathSync(path))) {
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats?.isFile() && stats.mode & 0o077) chmodSync(file, stats.mode & 0o700);
    }
  } catch {
    // The file belongs to another user, or its file system has no modes.
  }
}

function prepareFile(database: DatabaseSync, path: string): void {
  const read = (sql: string): unknown => Object.values(database.prepare(sql).get() ?? {})[0];
  database.exec('PRAGMA locking_mode = EXCLUSIVE');
  const isNew = read('SELECT count(*) FROM sqlite_master') === 0;
  if (!isNew && read('PRAGMA application_id') !== APPLICATION_ID)
    throw new UserError(`${path} is not a Linksift crawl.`);
  if (Number(read('PRAGMA user_version')) > FORMAT_VERSION) {
    throw new UserError(`${path} was written by a newer Linksift. Upgrade to open it.`);
  }
  if (!isNameless(path)) makePrivate(path);
  const tables = Object.entries(KEY_TYPES).map(
    ([name, key]) =>
      `CREATE TABLE IF NOT EXISTS ${name} (id ${key} PRIMARY KEY, row TEXT NOT NULL) ${key === 'TEXT' ? 'WITHOUT ROWID' : ''};`,
  );
  database.exec(`PRAGMA page_size = 8192; PRAGMA cache_size = -16000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
    BEGIN; ${tables.join('')} PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${FORMAT_VERSION}; COMMIT`);
}

/** One crawl in one file, locked while it is open. Each row is JSON. */
export class SqliteStore implements Store {
  readonly #database: DatabaseSync;
  readonly #path: string;
  readonly #statements = new Map<string, StatementSync>();
  /** Every step of a crawl reads this row, which holds a whole list of URLs. So they all share one copy. */
  #settings: Tables['settings'] | undefined;

  private constructor(database: DatabaseSync, path: string) {
    this.#database = database;
    this.#path = path;
  }

  static async open(path: string): Promise<SqliteStore> {
    let database: DatabaseSync | undefined;
    try {
      if (!isNameless(path)) createPrivately(path);
      database = await openDatabase(path);
      prepareFile(database, path);
      return new SqliteStore(database, path);
    } catch (error) {
      database?.close();
      throw explain(error, path);
    }
  }

  async write(changes: RowChanges): Promise<void> {
    this.#transaction(() => {
      for (const [table, rows] of Object.entries(changes)) {
        const values: (string | number)[] = [];
        const remove = this.#statement(`DELETE FROM ${table} WHERE id = ?`);
        for (const [key, row] of rows) {
          if (row) values.push(key, JSON.stringify(row));
          else remove.run(key);
          if (values.length === 2 * ROWS_A_STATEMENT) this.#put(table, values.splice(0));
        }
        while (values.length > 0) this.#put(table, values.splice(0, 2));
      }
    });
    if (changes.settings) this.#settings = changes.settings.get('crawl');
  }

  async get<T extends Table>(table: T, keys: Key<T>[]): Promise<Tables[T][]> {
    if (table === 'settings' && keys[0] === 'crawl') {
      this.#settings ??= this.#select<'settings'>('SELECT row FROM settings')[0];
      return this.#settings ? [this.#settings as Tables[T]] : [];
    }
    const rows: Tables[T][] = [];
    for (let start = 0; start < keys.length; start += ROWS_A_STATEMENT) {
      const some = keys.slice(start, start + ROWS_A_STATEMENT);
      rows.push(
        ...this.#select<T>(`SELECT row FROM ${table} WHERE id IN (?${', ?'.repeat(some.length - 1)})`, ...some),
      );
    }
    return rows;
  }

  async list<T extends Table>(table: T, limit: number, after?: Key<T>): Promise<Tables[T][]> {
    const from = after ?? (KEY_TYPES[table] === 'TEXT' ? '' : -1);
    return this.#select<T>(`SELECT row FROM ${table} WHERE id > ? ORDER BY id LIMIT ?`, from, limit);
  }

  async clear(table: Table): Promise<void> {
    this.#transaction(() => this.#database.exec(`DELETE FROM ${table}`));
    if (table === 'settings') this.#settings = undefined;
  }

  /** Empties every table in one step. */
  reset(): void {
    this.#transaction(() => {
      for (const table of Object.keys(KEY_TYPES)) this.#database.exec(`DELETE FROM ${table}`);
    });
    this.#settings = undefined;
  }

  /** Copies atomically, so that no partial copy is ever left at `path`. */
  copyTo(path: string): void {
    const partial = `${path}.tmp`;
    removeStore(partial);
    createPrivately(partial);
    try {
      this.#database.prepare('VACUUM INTO ?').run(partial);
      renameSync(partial, path);
    } catch (error) {
      removeStore(partial);
      throw explain(error, path);
    }
  }

  close(): void {
    try {
      // Folds the log into the main file. Node 20's SQLite package also needs this, and a read, to release its lock.
      this.#database.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; SELECT 1 FROM sqlite_master');
    } catch {
      // On a full disk the log stays beside the file, and is read when it is next opened.
    }
    this.#database.close();
  }

  /** `values` are keys and rows by turns. */
  #put(table: string, values: (string | number)[]): void {
    this.#statement(`REPLACE INTO ${table} VALUES (?, ?)${', (?, ?)'.repeat(values.length / 2 - 1)}`).run(...values);
  }

  #select<T extends Table>(sql: string, ...values: (string | number)[]): Tables[T][] {
    try {
      return this.#statement(sql)
        .all(...values)
        .map(({ row }) => JSON.parse(row as string));
    } catch (error) {
      throw explain(error, this.#path);
    }
  }

  #transaction(work: () => void): void {
    try {
      this.#database.exec('BEGIN');
      work();
      this.#database.exec('COMMIT');
    } catch (error) {
      if (this.#database.isTransaction) this.#database.exec('ROLLBACK');
      throw explain(error, this.#path);
    }
  }

  #statement(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
