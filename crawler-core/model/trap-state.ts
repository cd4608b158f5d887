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
  /** Recent pages that brought nothing new. */
  barren: number;
  /** Recent pages that led to an unseen URL of the family, and how many in a row led to several. */
  growth: number;
  spread: number;
  /** Words of new prose on its usual page that has any. */
  fresh: number;
  /** How often invented URLs were asked for. */
  trials: number;
  /** What showed that it has no end, and the invented URL, if one did. */
  endless?: TrapSign;
  probe?: string;
  /** It has new text for any URL, so new text proves nothing. */
  invents?: true;
  /** Set once the crawl has left a URL for its sake. */
  stopped?: { sign: TrapSign; skipped: number; samples: string[] };
  /** All its pages that brought nothing new, and the last of them. */
  stale: number;
  example?: string;
}

/** What a page brought, or the page that linked to a URL. `text` is new text beside links to more of the same family. */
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
