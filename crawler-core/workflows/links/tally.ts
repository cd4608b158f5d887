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
  /** Following the link has a side effect, such as signing out, judging by any of its occurrences. */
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
  occurrences: Map<string, Occurrence>;
}

/** One link in one text. `mounted` copies of that text are on the page now, and `peak` were there at once. */
export interface Occurrence {
  readonly entry: Entry;
  readonly text: string;
  mounted: number;
  peak: number;
}

/** Past this, links that have left the page are forgotten, the oldest first. */
const MAX_LINKS = 50_000;

export class Tally {
  readonly #entries = new Map<string, Entry>();
  readonly #unsettled = new Set<Occurrence>();
  readonly #unreported = new Set<Entry>();

  add(mention: LinkMention, text: string, key = keyOf(mention.link.url)): Occurrence {
    const entry = this.#entries.get(key) ?? {
      ...mention,
      key,
      count: 0,
      reported: 0,
      mounted: 0,
      occurrences: new Map(),
    };
    this.#entries.set(key, entry);
    if (mention.isSuspect && !entry.isSuspect) Object.assign(entry, { link: mention.link, isSuspect: true });
    entry.acts ||= mention.acts;
    entry.mounted++;
    const occurrence: Occurrence = entry.occurrences.get(text) ?? { entry, text, mounted: 0, peak: 0 };
    entry.occurrences.set(text, occurrence);
    occurrence.mounted++;
    if (occurrence.peak === 0) this.#raise(occurrence);
    else this.#unsettled.add(occurrence);
    return occurrence;
  }

  remove(occurrence: Occurrence): void {
    occurrence.mounted--;
    occurrence.entry.mounted--;
  }

  /** Uncounts a removed occurrence that was never a real link, such as the first half of a URL being streamed in. */
  retract(occurrence: Occurrence): void {
    if (occurrence.peak <= occurrence.mounted) return;
    occurrence.peak--;
    if (--occurrence.entry.count === 0) this.#entries.delete(occurrence.entry.key);
  }

  /** Call this once every change so far has been passed to `add` and `remove`. */
  settle(): void {
    for (const occurrence of this.#unsettled) this.#raise(occurrence);
    this.#unsettled.clear();
    for (const [key, { mounted }] of this.#entries) {
      if (this.#entries.size <= MAX_LINKS) break;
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
    const gains: CountedLink[] = [];
    for (const entry of this.#unreported) {
      if (gains.length === limit) break;
      this.#unreported.delete(entry);
      if (entry.count <= entry.reported) continue;
      gains.push({ ...entry.link, key: entry.key, count: entry.count - entry.reported });
      entry.reported = entry.count;
    }
    return gains;
  }

  #raise(occurrence: Occurrence): void {
    if (occurrence.mounted <= occurrence.peak) return;
    occurrence.entry.count += occurrence.mounted - occurrence.peak;
    occurrence.peak = occurrence.mounted;
    this.#unreported.add(occurrence.entry);
  }
}
