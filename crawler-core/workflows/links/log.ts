import type { DomainLists } from '../../urls/deception/index.ts';
import { type CountedLink, keyOf, mergeLinks, redacted } from './link.ts';
import { DISGUISES } from './messages.ts';

export interface LoggedLink extends CountedLink {
  /** Milliseconds since 1970. */
  firstSeen: number;
  lastSeen: number;
  /** The page on which the link was last seen in this spelling. */
  page: string;
}

/** How many links a page may report at once. */
export const LOG_BATCH = 500;
const MAX_URL_LENGTH = 8192;
const MAX_TEXT_LENGTH = 500;

/** Turns the links that a page reported, which are untrusted, into log rows. E-mail addresses are not logged. */
export function toLogRows(reported: unknown, page: string, now: number): LoggedLink[] {
  if (!Array.isArray(reported)) return [];
  const seen = { firstSeen: now, lastSeen: now, page };
  return reported.slice(0, LOG_BATCH).flatMap((link: Partial<Record<keyof CountedLink, unknown>> | null) => {
    const { url: written, text, disguises, count } = link ?? {};
    if (typeof written !== 'string' || written.length > MAX_URL_LENGTH || !URL.canParse(written)) return [];
    if (typeof count !== 'number' || !Number.isSafeInteger(count) || count === 0) return [];
    const url = new URL(written).href;
    if (/^(mailto|javascript|data):/.test(url)) return [];
    const known = Object.keys(DISGUISES).filter((name) => Array.isArray(disguises) && disguises.includes(name));
    const shown = typeof text === 'string' ? { text: text.slice(0, MAX_TEXT_LENGTH) } : {};
    const row = redacted({ url, ...shown, disguises: known as CountedLink['disguises'], count, ...seen });
    return { key: keyOf(row.url), ...row };
  });
}

/** A negative count takes sightings back, such as the first half of a link whose message stalled as it streamed in. */
export function mergeRows(earlier: LoggedLink | undefined, later: LoggedLink, lists: DomainLists): LoggedLink {
  if (!earlier || earlier.count <= 0) return later;
  if (later.count < 0) return { ...earlier, count: earlier.count + later.count };
  return { ...mergeLinks(earlier, later, lists), firstSeen: earlier.firstSeen, lastSeen: later.lastSeen };
}
