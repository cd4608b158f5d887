import { suspectOf, type TrapState } from '../../model/trap-state.ts';
import { tokensOf } from '../../urls/shapes/session-ids.ts';
import type { Memory } from './memory.ts';

/** Pages that came again under another token, before it is taken for a session id. */
const REPEATS = 12;
/** What one page counts against that, if it differs by its token. Text alone may be an advertisement's turn. */
const DOUBT = { title: 12, text: 2 };

interface Sighting {
  url: string;
  title: string;
  hasNewText: boolean;
  /** The URLs that it links to. */
  links: string[];
}

/** A token is a session id if pages are the same whatever its value, and put one in their links to other pages. */
export function weighTokens({ url, title, hasNewText, links }: Sighting, state: TrapState, memory: Memory): void {
  for (const { slot, rest } of tokensOf(url)) {
    const isFirst = memory.of('places')(rest);
    const hasNewTitle = memory.of(rest)(title.replace(/\w{16,}/g, ''));
    if (isFirst || state.suspects[slot]?.endless) continue;
    if (hasNewTitle || hasNewText) {
      const suspect = state.suspects[slot];
      if (suspect) suspect.barren = Math.max(0, suspect.barren - (hasNewTitle ? DOUBT.title : DOUBT.text));
      continue;
    }
    // Where it is all that tells the linked pages apart, it is their name.
    const isHandedOn = links.some((link) => tokensOf(link).some((token) => token.slot === slot && token.rest !== rest));
    if (!isHandedOn) continue;
    const suspect = suspectOf(state, slot);
    suspect.stale++;
    suspect.example = url;
    if (++suspect.barren < REPEATS) continue;
    suspect.endless = 'session-id';
    state.hasSessions = true;
  }
}
