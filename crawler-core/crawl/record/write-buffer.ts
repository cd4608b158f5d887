import type { PackedLinks } from '../../model/packed-links.ts';
import {
  type CrawlState,
  FIRST_URL_ID,
  type Key,
  type RowChanges,
  type SeenUrl,
  type Store,
  type Table,
  type Tables,
} from '../../model/tables.ts';
import type { StoredView } from '../../model/views.ts';
import { SeenUrls } from './seen-urls.ts';

/**
 * The crawl's side of the store: changes gathered into batches, and the set of URLs seen.
 * Millions of URLs stay in memory; the store is asked only once some have been forgotten, or after a resume.
 * Calls must not overlap.
 */
export class WriteBuffer {
  readonly #store: Store;
  readonly #state: CrawlState;
  readonly #seen: SeenUrls;
  #changes: RowChanges = {};
  #pending = 0;
  #writing: Promise<void> = Promise.resolve();
  #remembersAll: boolean;

  /** `state` is saved with every batch, as it then stands. */
  constructor(store: Store, state: CrawlState, seen = new SeenUrls()) {
    this.#store = store;
    this.#state = state;
    this.#remembersAll = state.nextUrlId === FIRST_URL_ID;
    this.#seen = seen;
  }

  /** Changes not yet handed to the store. */
  get pending(): number {
    return this.#pending;
  }

  put<T extends Table>(table: T, row: Tables[T]): void {
    this.#change(table, row.id, row);
  }

  delete<T extends Table>(table: T, key: Key<T>): void {
    this.#change(table, key, undefined);
  }

  /** A task that was done before its batch was written need never reach the store. */
  deleteTask(id: number): void {
    if (!this.#changes.tasks?.delete(id)) this.delete('tasks', id);
  }

  putLinks(id: number, url: string, { uses, anchors, details }: PackedLinks<unknown>, targets: number[]): void {
    this.put('links', { id, url, targets, uses, anchors });
    this.put('mentions', { id, details });
  }

  /** Changes the views of a URL, given its id, or the probes of a section, given its name. */
  async updateViews(subject: number | string, update: (views: StoredView[]) => StoredView[]): Promise<void> {
    const table = typeof subject === 'number' ? 'looks' : 'probes';
    const views = update((await this.read(table, subject))?.looks ?? []);
    this.put(table, { id: subject, looks: views } as Tables[typeof table]);
  }

  /** Deletes all that was read from a URL's body. */
  deleteParsed(id: number): void {
    for (const table of ['links', 'mentions', 'contents', 'looks'] as const) this.delete(table, id);
  }

  /** A row as it will be once every change is written. */
  async read<T extends Table>(table: T, key: Key<T>): Promise<Tables[T] | undefined> {
    const changed = this.#changes[table];
    if (changed?.has(key)) return changed.get(key);
    await this.#writing;
    return (await this.#store.get(table, [key]))[0];
  }

  /** Loads these URLs' rows from the store, so that `seen` is correct for them until the next flush. */
  async recall(urls: string[]): Promise<void> {
    if (this.#remembersAll) return;
    const unknown = new Set(urls.filter((url) => !this.seen(url)));
    if (unknown.size === 0) return;
    for (const row of await this.#store.get('seen', [...unknown])) this.#seen.set(row);
  }

  seen(url: string): SeenUrl | undefined {
    return this.#seen.get(url);
  }

  see(row: SeenUrl): void {
    this.#seen.set(row);
    this.put('seen', row);
  }

  /** Starts writing the batch. It waits for the one before, so that a slow store slows the crawl. */
  async flush(): Promise<void> {
    await this.#writing;
    this.put('state', structuredClone(this.#state));
    this.#writing = this.#store.write(this.#changes);
    this.#writing.catch(() => {}); // raised by the next wait
    this.#changes = {};
    this.#pending = 0;
    if (!this.#seen.isFull) return;
    await this.#writing;
    this.#remembersAll = false;
    this.#seen.makeRoom();
  }

  /** Resolves when the store holds every change. */
  async settle(): Promise<void> {
    await this.flush();
    await this.#writing;
  }

  #change<T extends Table>(table: T, key: Key<T>, row: Tables[T] | undefined): void {
    const changes = this.#changes as Partial<Record<T, Map<Key<T>, Tables[T] | undefined>>>;
    changes[table] ??= new Map();
    changes[table].set(key, row);
    this.#pending++;
  }
}
