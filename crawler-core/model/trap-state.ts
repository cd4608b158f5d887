/** What a crawl has learned about traps. It is saved with every batch, so every list in it is bounded. */
export interface TrapState {
  /** By template. */
  suspects: Record<string, Suspect>;
  /** The first subdomains and top folders that had a page. Later ones are pooled, as a trap may invent them. */
  hosts: string[];
  folders: string[];
  /** Some suspect is a session id. */
  hasSessions?: true;
}

/** A family of URLs that may be a trap, or a place in URLs that may hold a session id. */
export interface Suspect {
  /** The number of recent pages without novelty. */
  barren: number;
  /**
   * `growth` counts recent pages that led to an unseen URL of the family; `spread`, pages in a row that led to several.
   */
  growth: number;
  spread: number;
  /** A moving average of the words of new prose on the pages that have any. */
  fresh: number;
  /** How many pairs of trap probes were sent. */
  trials: number;
  /** What showed that the family is endless, and the probe's URL if a probe did. */
  endless?: TrapSign;
  probe?: string;
  /** For a calendar's days or weeks: the template of the endless months that link to them. */
  partOf?: string;
  /** The family generates new text for any URL, so new text proves nothing. */
  invents?: true;
  /** Set once the crawl has skipped a URL because of this trap. */
  stopped?: { sign: TrapSign; skipped: number; samples: string[] };
  /** The total number of pages without novelty, and the URL of the last one. */
  stale: number;
  example?: string;
}

/**
 * Novelty is the text and links that a page has and its URL family has not shown before. `nothing` means none. `text`
 * means new text, but new links only to more of the same family.
 */
export type LowNovelty = 'nothing' | 'text';

/** Enough for the families that a crawl works on at one time. */
const MAX_SUSPECTS = 400;

export const noTraps = (): TrapState => ({ suspects: {}, hosts: [], folders: [] });

/** Starts a record if there is none, and makes room by forgetting the least suspect half. */
export function suspectOf({ suspects }: TrapState, template: string): Suspect {
  const known = suspects[template];
  if (known) return known;
  const open = Object.entries(suspects).filter(([, { stopped }]) => !stopped);
  if (open.length >= MAX_SUSPECTS) {
    open.sort(([, a], [, b]) => a.barren + a.growth - b.barren - b.growth);
    for (const [key] of open.slice(0, MAX_SUSPECTS / 2)) delete suspects[key];
  }
  const suspect = { barren: 0, growth: 0, spread: 0, fresh: 0, trials: 0, stale: 0 };
  suspects[template] = suspect;
  return suspect;
}

export type TrapSign = 'calendar' | 'paging' | 'session-id' | 'repeating-path' | 'facets' | 'subdomains' | 'maze';
