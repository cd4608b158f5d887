import { type Link, unpackLinks } from '../model/packed-links.ts';
import { byId, type Store } from '../model/tables.ts';

/** A link in a stored crawl, whose `url` is an id. */
export type StoredLink = Link<number>;

export interface PageLinks {
  id: number;
  url: string;
  links: StoredLink[];
}

/** Pages whose links are unpacked at one time. */
const PAGES_AT_ONCE = 200;

/** Yields the links of these pages in batches. Only links whose target passes `isWanted` are unpacked. */
export async function* loadLinks(
  store: Store,
  ids: number[],
  isWanted = (_target: number, _page: number) => true,
): AsyncGenerator<PageLinks[]> {
  for (let start = 0; start < ids.length; start += PAGES_AT_ONCE) {
    const batch = ids.slice(start, start + PAGES_AT_ONCE);
    const mentions = byId(await store.get('mentions', batch));
    yield (await store.get('links', batch)).map(({ id, url, targets }) => ({
      id,
      url,
      links: unpackLinks(targets, mentions.get(id)?.details ?? '', (index) => isWanted(targets[index] ?? 0, id)),
    }));
  }
}
