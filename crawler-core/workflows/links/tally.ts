/**
 * Counts the links of a page whose content comes and goes.
 *
 * - A link counts once for each text in which it stands, however often that text is unmounted and mounted again.
 * - Equal texts count as often as they were on the page together. That is measured only in `settle`, because a feed
 *   that shifts its rows seems, halfway through, to show one message twice.
 * - Of a link's spellings, a suspect one is kept before an honest one.
 */
import { type CountedLink, keyOf, type WrittenLink } from './link.ts';

export interface PageLink extends CountedLink {
  /** False once the page has unmounted it. */
  isOnPage: boolean;
  /** Some mention of it says that following it changes something. */
  acts: boolean;
}

export interface LinkMention {
  link: WrittenLink;
  isSuspect: boolean;
  acts: boolean;
}

interface Entry extends LinkMention {
  key: string;
  count: number;
  reported: number;
  mounted: number;
  places: Map<string, Occurrence>;
}

/** One link in one text. */
export interface Occurrence {
  readonly entry: Entry;
  readonly text: string;
  now: number;
  most: number;
}

/** Past this, links that have left the page are forgotten, the oldest first. */
const MOST_LINKS = 50_000;

export class Tally {
  readonly #entries = new Map<string, Entry>();
  readonly #unsettled = new Set<Occurrence>();
  readonly #unreported = new Set<Entry>();

  add(mention: LinkMention, text: string, key = keyOf(mention.link.url)): Occurrence {
    const entry = this.#entries.get(key) ?? { ...mention, key, count: 0, reported: 0, mounted: 0, places: new Map() };
    this.#entries.set(key, entry);
    if (mention.isSuspect && !entry.isSuspect) Object.assign(entry, { link: mention.link, isSuspect: true });
    entry.acts ||= mention.acts;
    entry.mounted++;
    const place: Occurrence = entry.places.get(text) ?? { entry, text, now: 0, most: 0 };
    entry.places.set(text, place);
    place.now++;
    if (place.most === 0) this.#raise(place);
    else this.#unsettled.add(place);
    return place;
  }

  remove(place: Occurrence): void {
    place.now--;
    place.entry.mounted--;
  }

  /** Takes back a removed mention that never was a link, such as the first half of a URL that was being streamed. */
  retract(place: Occurrence): void {
    if (place.most <= place.now) return;
    place.most--;
    if (--place.entry.count === 0) this.#entries.delete(place.entry.key);
  }

  /** For when every change so far has been added and removed. */
  settle(): void {
    for (const place of this.#unsettled) this.#raise(place);
    this.#unsettled.clear();
    for (const [key, { mounted }] of this.#entries) {
      if (this.#entries.size <= MOST_LINKS) break;
      if (mounted === 0) this.#entries.delete(key);
    }
  }

  countOf(key: string): number {
    return this.#entries.get(key)?.count ?? 0;
  }

  acts(key: string): boolean {
    return this.#entries.get(key)?.acts ?? false;
  }

  list(): PageLink[] {
    return Array.from(this.#entries.values(), ({ link, key, count, mounted, acts }) => {
      return { ...link, key, count, acts, isOnPage: mounted > 0 };
    });
  }

  /** Up to `limit` links, each with the count that it has gained since it was last taken. */
  takeUnreported(limit: number): CountedLink[] {
    const news: CountedLink[] = [];
    for (const entry of this.#unreported) {
      if (news.length === limit) break;
      this.#unreported.delete(entry);
      if (entry.count <= entry.reported) continue;
      news.push({ ...entry.link, key: entry.key, count: entry.count - entry.reported });
      entry.reported = entry.count;
    }
    return news;
  }

  #raise(place: Occurrence): void {
    if (place.now <= place.most) return;
    place.entry.count += place.now - place.most;
    place.most = place.now;
    this.#unreported.add(place.entry);
  }
}
