import { suspectOf, type TrapState } from '../../model/trap-state.ts';
import { tokensOf } from '../../urls/shapes/session-ids.ts';
import type { NoveltyMemory } from './memory.ts';

/** This many pages must come again under another token before the token is taken for a session id. */
const MIN_REPEATS = 12;
/** A page that differs by its token cancels this many repeats. New text counts less, as it may be a rotating advert. */
const REPEATS_CANCELLED_BY_NEW = { title: 12, text: 2 };

interface PageWithTokens {
  url: string;
  title: string;
  hasNewText: boolean;
  /** The URLs that it links to. */
  links: string[];
}

/** A token is a session id if pages are the same whatever its value, and put one in their links to other pages. */
export function weighTokens(
  { url, title, hasNewText, links }: PageWithTokens,
  state: TrapState,
  memory: NoveltyMemory,
): void {
  for (const { slot, rest } of tokensOf(url)) {
    const isFirst = memory.of('places')(rest);
    const hasNewTitle = memory.of(rest)(title.replace(/\w{16,}/g, ''));
    if (isFirst || state.suspects[slot]?.endless) continue;
    if (hasNewTitle || hasNewText) {
      const suspect = state.suspects[slot];
      if (suspect)
        suspect.barren = Math.max(
          0,
          suspect.barren - (hasNewTitle ? REPEATS_CANCELLED_BY_NEW.title : REPEATS_CANCELLED_BY_NEW.text),
        );
      continue;
    }
    // A token that is the only difference between the linked URLs identifies a page, not a session.
    const isHandedOn = links.some((link) => tokensOf(link).some((token) => token.slot === slot && token.rest !== rest));
    if (!isHandedOn) continue;
    const suspect = suspectOf(state, slot);
    suspect.stale++;
    suspect.example = url;
    if (++suspect.barren < MIN_REPEATS) continue;
    suspect.endless = 'session-id';
    state.hasSessions = true;
  }
}
