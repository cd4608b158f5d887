import type { SeenUrl } from '../../model/tables.ts';
import { UrlIndex } from './url-index.ts';

/** About 50 MB for the plain rows, and 40 MB for the few that need more than a number. */
const MAX_ROWS = { plain: 2_700_000, others: 100_000 };

/** Encodes a plain row as its id: positive if a visit was queued, negative if no task was. Other rows give 0. */
function asNumber({ urlId, asked, lead, mayBeTool, acts, isForRobots }: SeenUrl): number {
  if (lead || mayBeTool || acts || isForRobots || asked.length > 1) return 0;
  return asked.length === 0 ? -urlId : asked[0] === 'visit' ? urlId : 0;
}

/** The rows of the seen table that are in memory. */
export class SeenUrls {
  readonly #maxRows: typeof MAX_ROWS;
  #plain = new UrlIndex();
  readonly #others = new Map<string, SeenUrl>();

  constructor(maxRows = MAX_ROWS) {
    this.#maxRows = maxRows;
  }

  get isFull(): boolean {
    return this.#plain.size > this.#maxRows.plain || this.#others.size > this.#maxRows.others;
  }

  get(url: string): SeenUrl | undefined {
    const plain = this.#plain.get(url);
    return plain === 0 ? this.#others.get(url) : { id: url, urlId: Math.abs(plain), asked: plain > 0 ? ['visit'] : [] };
  }

  set(row: SeenUrl): void {
    const plain = asNumber(row);
    this.#plain.set(row.id, plain);
    if (plain === 0) this.#others.set(row.id, row);
    else if (this.#others.size > 0) this.#others.delete(row.id);
  }

  /** Forgets whichever part is full. */
  makeRoom(): void {
    if (this.#plain.size > this.#maxRows.plain) this.#plain = new UrlIndex();
    if (this.#others.size > this.#maxRows.others) this.#others.clear();
  }
}
