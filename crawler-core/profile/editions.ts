/** Which pages name which as their editions, by hreflang in the page, in a header or in a sitemap. */
import type { Edition } from '../model/facts.ts';
import { type Answered, type Store, scan, type Visit } from '../model/tables.ts';
import { rewritten } from '../urls/scope/rewrite.ts';
import { pathKeyOf, spellingKeyOf } from '../urls/spellings.ts';
import { isWebUrl, originOf } from '../urls/web-url.ts';
import { hashText } from '../util/hash.ts';
import type { SiteProfile } from './site.ts';

/** Yields the entries that have editions, a sitemap at a time. */
export async function* sitemapEditions(store: Store): AsyncGenerator<[url: string, editions: Edition[]][]> {
  for await (const sitemaps of scan(store, 'sitemaps', 1)) yield sitemaps.flatMap(({ editions = [] }) => editions);
}

/** URLs are held as hashes, and the editions of one page share one list, so that memory grows only with the pages. */
export class Editions {
  readonly #site: Pick<SiteProfile, 'options' | 'inScope' | 'isLocal'>;
  readonly #listed = new Map<number, number[]>();

  constructor(site: Pick<SiteProfile, 'options' | 'inScope' | 'isLocal'>) {
    this.#site = site;
  }

  async addSitemaps(store: Store): Promise<void> {
    for await (const entries of sitemapEditions(store)) {
      const shared = new Map<string, number[]>();
      for (const [url, editions] of entries) {
        const key = this.keyOf(url);
        const named = [...(this.#listed.get(key) ?? []), ...editions.map(([, each]) => this.keyOf(each))];
        const list = shared.get(named.join()) ?? named;
        shared.set(named.join(), list);
        this.#listed.set(key, list);
      }
    }
  }

  keyOf(url: string): number {
    return hashText(spellingKeyOf(rewritten(url, this.#site.options)));
  }

  /** The keys of the editions that a page names. On a built or local copy, a live address also stands for the copy. */
  namedBy({ url, page }: Visit & Answered): number[] {
    const urls = page?.editions?.map(([, each]) => each) ?? [];
    const listed = (this.#listed.size > 0 && this.#listed.get(this.keyOf(url))) || [];
    const live = urls.filter((each) => this.#site.isLocal(url) && isWebUrl(each) && !this.#site.inScope(each));
    const copies = live.map((each) => originOf(url) + pathKeyOf(each));
    return [...listed, ...[...urls, ...copies].map((each) => this.keyOf(each))];
  }

  /** The keys by which other pages may name this one. */
  namesOf({ url, page }: Visit & Answered): number[] {
    return [url, page?.canonical ?? []].flat().map((each) => this.keyOf(each));
  }
}
