import { hashText } from '../util/hash.ts';

/** A sample that does not depend on the order of what is offered: the items whose URLs hash lowest. */
export class UrlSample<Item extends { url: string }> {
  readonly #limit: number;
  readonly #kept: { hash: number; item: Item }[] = [];
  /** The number of items offered, including those that were not kept. */
  count = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  offer(item: Item): void {
    this.count++;
    // The origin is left out, so that a staging copy gets the same sample.
    const hash = hashText(item.url.slice(item.url.indexOf('/', 8)));
    const place = this.#kept.findLastIndex((kept) => kept.hash < hash) + 1;
    if (place === this.#limit) return;
    this.#kept.splice(place, 0, { hash, item });
    if (this.#kept.length > this.#limit) this.#kept.pop();
  }

  get items(): Item[] {
    return this.#kept.map(({ item }) => item);
  }
}
