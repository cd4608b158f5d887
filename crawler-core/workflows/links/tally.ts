/**
 * Counts the links of a page whose content comes and goes.
 *
 * - A link counts once for each text in which it stands, however often that text is unmounted and mounted again.
 * - Equal texts count as often as they were on the page together. That is measured only in `settle`, because a feed
 *   that shifts its rows seems, halfway through, to show one message twice.
 * - A link that leaves one text as it enters another was only redrawn, and the half of a link that was still being
 *   written was no link. Both are uncounted.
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
  /** The link's text or href, as the page has it. */
  raw: string;
  isSuspect: boolean;
  acts: boolean;
}

interface Entry extends Omit<LinkMention, 'raw'> {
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
  raw: string;
  /** When `raw` was first seen. */
  since: number;
  mounted: number;
  peak: number;
}

/** Past this, links that have left the page are forgotten, the oldest first. */
const MAX_LINKS = 50_000;
/** A message that streams in stalls for no longer than this. */
const MAX_STALL_MS = 30_000;
/** When more links leave the page at once, a feed has moved on. */
const MAX_STREAMS = 20;

/** Whether a text holds `raw` and then more of the same word. An href has a scheme that its text may have lacked. */
function continues(text: string, raw: string): boolean {
  const start = raw.replace(/^https?:\/\//i, '').replace(/\/$/, '');
  const at = text.lastIndexOf(start);
  return at >= 0 && /\S/.test(text.charAt(at + start.length));
}

function adjust<Key>(counts: Map<Key, number>, key: Key, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
}

export class Tally {
  readonly #entries = new Map<string, Entry>();
  readonly #unsettled = new Set<Occurrence>();
  /** Since the last `settle`: how many copies of an occurrence have left, and how many of a link are in new texts. */
  readonly #left = new Map<Occurrence, number>();
  readonly #entered = new Map<Entry, number>();
  /** The entries whose count has changed, and since when. */
  readonly #unreported = new Map<Entry, number>();

  add({ raw, ...mention }: LinkMention, text: string, key = keyOf(mention.link.url)): Occurrence {
    const entry = this.#entries.get(key) ?? {
      ...mention,
      key,
      count: 0,
      reported: 0,
      mounted: 0,
      occurrences: new Map(),
    };
    this.#entries.set(key, entry);
    // While a link's #fragment streams in, its key stays and its spelling grows.
    const isRespelled = entry.mounted === 0 && entry.link.url !== mention.link.url;
    if (mention.isSuspect === entry.isSuspect ? isRespelled : mention.isSuspect) {
      Object.assign(entry, { link: mention.link, isSuspect: mention.isSuspect });
      if (this.#unreported.has(entry)) this.#unreported.set(entry, Date.now());
    }
    entry.acts ||= mention.acts;
    entry.mounted++;
    const occurrence: Occurrence = entry.occurrences.get(text) ?? {
      entry,
      text,
      raw: '',
      since: 0,
      mounted: 0,
      peak: 0,
    };
    entry.occurrences.set(text, occurrence);
    if (occurrence.raw !== raw) Object.assign(occurrence, { raw, since: Date.now() });
    occurrence.mounted++;
    if (this.#left.has(occurrence)) adjust(this.#left, occurrence, -1);
    else if (occurrence.mounted > occurrence.peak) adjust(this.#entered, entry, 1);
    if (occurrence.peak === 0) this.#raise(occurrence);
    else this.#unsettled.add(occurrence);
    return occurrence;
  }

  remove(occurrence: Occurrence): void {
    occurrence.mounted--;
    occurrence.entry.mounted--;
    adjust(this.#left, occurrence, 1);
  }

  /** Uncounts the links that have just left because more was written after them. `texts` are those just read. */
  dropUnfinished(texts: string[]): void {
    if (this.#left.size > MAX_STREAMS) return;
    const gone = [...this.#left].flatMap(([occurrence, copies]) =>
      copies > this.#redrawnCopies(occurrence.entry) ? occurrence : [],
    );
    const unfinished = gone.filter(
      ({ raw, since }) => Date.now() - since < MAX_STALL_MS && texts.some((text) => continues(text, raw)),
    );
    // A feed that reuses its rows may put /item/12 where /item/1 was, but then most of its links change in other ways.
    if (unfinished.length * 2 >= gone.length) for (const occurrence of unfinished) this.#retract(occurrence);
  }

  /** Call this once every change so far has been passed to `add` and `remove`. */
  settle(): void {
    for (const occurrence of this.#unsettled) this.#raise(occurrence);
    for (const [occurrence, copies] of this.#left) {
      for (
        let left = Math.min(copies, this.#redrawnCopies(occurrence.entry));
        left > 0 && occurrence.entry.count > 1;
        left--
      ) {
        adjust(this.#entered, occurrence.entry, -1);
        this.#retract(occurrence);
      }
    }
    for (const changes of [this.#unsettled, this.#left, this.#entered]) changes.clear();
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

  get hasUnreported(): boolean {
    return this.#unreported.size > 0;
  }

  /**
   * Up to `limit` links that changed at least `minAgeMs` ago, each with the count that it has gained since it was last
   * taken. That is negative for a link that was taken and then uncounted.
   */
  takeUnreported(limit: number, minAgeMs = 0): CountedLink[] {
    const gains: CountedLink[] = [];
    const latest = Date.now() - minAgeMs;
    for (const [entry, since] of this.#unreported) {
      if (gains.length === limit) break;
      if (since > latest) continue;
      this.#unreported.delete(entry);
      if (entry.count === entry.reported) continue;
      gains.push({ ...entry.link, key: entry.key, count: entry.count - entry.reported });
      entry.reported = entry.count;
    }
    return gains;
  }

  #redrawnCopies(entry: Entry): number {
    return Math.min(this.#entered.get(entry) ?? 0, entry.mounted);
  }

  #raise(occurrence: Occurrence): void {
    if (occurrence.mounted > occurrence.peak) this.#setPeak(occurrence, occurrence.mounted);
  }

  #retract(occurrence: Occurrence): void {
    const { entry, text, peak, mounted } = occurrence;
    adjust(this.#left, occurrence, -1);
    if (peak <= mounted) return;
    this.#setPeak(occurrence, peak - 1);
    if (occurrence.peak === 0) entry.occurrences.delete(text);
    if (entry.count === 0) this.#entries.delete(entry.key);
  }

  #setPeak(occurrence: Occurrence, peak: number): void {
    const { entry } = occurrence;
    entry.count += peak - occurrence.peak;
    occurrence.peak = peak;
    if (entry.count === entry.reported) this.#unreported.delete(entry);
    else if (!this.#unreported.has(entry)) this.#unreported.set(entry, Date.now());
  }
}
