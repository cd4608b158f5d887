/** Adds the clues that come from a suspect's names, and from the other suspects. */

import { hostOf } from '../../../urls/web-url.ts';
import { groupBy } from '../../../util/group-by.ts';
import type { Clue } from './clues.ts';
import { comesBack, isTelling, isTitle } from './names.ts';
import { speaksOfLoss } from './notice.ts';
import { MIN_SIBLINGS, type NamedPage } from './siblings.ts';
import type { Suspect } from './suspect.ts';

/** One word in an address is often a label, and not the page's name. */
const MIN_ADDRESS_WORDS = 2;
/** Other removed pages may pass for siblings, so names need come back on only this share of them. */
const MIN_SHARE_KEPT = 0.5;
/** Of the suspects with one message, this many are searched for a twin. */
const MAX_TWINS_TRIED = 20;
/** These say nothing against a page that has the promised name. */
const VOID_IF_NAMED: Clue[] = ['lands-on-list', 'lands-higher', 'loses-id', 'page-for-file', 'unfilled', 'untitled'];
/** With no siblings to show that links name their pages, a link counts if it is a title, or beside one of these. */
const CONFIRM_LINKS: Clue[] = ['says-missing', 'lands-on-list', 'page-for-file', 'address-unmet', 'unfilled'];
const OF_NOTICE: Clue[] = ['says-missing', 'offers-others', 'error-markup'];

export interface Weighed {
  clues: Set<Clue>;
  names: string[];
  isNamed: boolean;
  /** It is linked by a name that speaks of errors or removals, as a help article or a thread may be. */
  isAboutLoss: boolean;
  twin: number | undefined;
}

/** A site may write its addresses in another alphabet, or link by pictures. Its names then prove nothing. */
function usuallyComeBack(siblings: NamedPage[], namesOf: (page: NamedPage) => string[]): boolean {
  const named = siblings.filter((page) => namesOf(page).some(isTelling));
  const kept = named.filter((page) => namesOf(page).some((name) => comesBack(name, page.topic)));
  return kept.length >= Math.max(MIN_SIBLINGS, MIN_SHARE_KEPT * named.length);
}

const identityOf = ({ address }: Suspect): string => `${address.name} ${address.ids}`;
const messageKeyOf = ({ url, message }: Suspect): string => `${hostOf(url)} ${message}`;

export function weigherFor(suspects: Suspect[], linkTexts: Map<number, string[]>): (suspect: Suspect) => Weighed {
  const byMessage = groupBy(
    suspects.filter(({ message }) => message !== undefined),
    messageKeyOf,
  );
  const textsOf = ({ id }: { id: number }): string[] => linkTexts.get(id) ?? [];

  return (suspect) => {
    const { address, topic, siblings, title, hasSentence, isOwn } = suspect;
    const clues = new Set(suspect.clues);
    const names = [...textsOf(suspect), address.name].filter(Boolean);
    const isNamed = names.some((name) => comesBack(name, topic));
    const isAboutLoss = textsOf(suspect).some(
      (name) => (speaksOfLoss(name) || /\b404\b/.test(name)) && comesBack(name, topic),
    );
    if (isAboutLoss) for (const clue of OF_NOTICE) clues.delete(clue);
    if (isNamed) {
      for (const clue of VOID_IF_NAMED) clues.delete(clue);
      if (!clues.has('says-missing')) clues.delete('other-type');
    } else if (!address.isStanding || address.isFile) {
      const trustsAddress = siblings.length === 0 || usuallyComeBack(siblings, ({ name }) => [name]);
      if (trustsAddress && address.words >= MIN_ADDRESS_WORDS && isTelling(address.name)) clues.add('address-unmet');
      const hasSign = CONFIRM_LINKS.some((clue) => clues.has(clue));
      const trustsLinks =
        siblings.length > 0 ? usuallyComeBack(siblings, textsOf) : isOwn && (hasSign || textsOf(suspect).some(isTitle));
      if (trustsLinks && textsOf(suspect).some(isTelling)) clues.add('links-unmet');
    }
    // A page that has its name and the title of another is a copy of that page.
    const isTwin = (other: Suspect): boolean =>
      identityOf(other) !== identityOf(suspect) && (other.title === title ? !isNamed : hasSentence);
    const twin = byMessage.get(messageKeyOf(suspect))?.slice(0, MAX_TWINS_TRIED).find(isTwin)?.id;
    if (twin !== undefined) clues.add('shared-message');
    return { clues, names, isNamed, isAboutLoss, twin };
  };
}
