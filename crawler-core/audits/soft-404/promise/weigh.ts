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
const VOID_FOR_TAB: Clue[] = ['empty-list', 'shared-message'];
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

  const namesOf = (suspect: Suspect): string[] => [...textsOf(suspect), suspect.address.name].filter(Boolean);
  const hasItsName = (suspect: Suspect): boolean => namesOf(suspect).some((name) => comesBack(name, suspect.topic));

  return (suspect) => {
    const { address, topic, siblings, title, hasSentence, isOwn } = suspect;
    const clues = new Set(suspect.clues);
    const names = namesOf(suspect);
    const isNamed = hasItsName(suspect);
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
    const alike = byMessage.get(messageKeyOf(suspect))?.slice(0, MAX_TWINS_TRIED) ?? [];
    // Pages with one title and one message are copies, if that title is the name of one of them.
    const isCopy = isNamed || alike.some((other) => other.title === title && hasItsName(other));
    const isTwin = (other: Suspect): boolean =>
      identityOf(other) !== identityOf(suspect) && (other.title === title ? !isCopy : hasSentence);
    const twin = alike.find(isTwin)?.id;
    if (twin !== undefined) clues.add('shared-message');
    // A tab such as "Uses" or "History" promises no more than a page about its subject, even an empty one.
    const isTab = isNamed && linkTexts.get(suspect.id)?.length === 0;
    if (isTab) for (const clue of VOID_FOR_TAB) clues.delete(clue);
    return { clues, names, isNamed, isAboutLoss, twin };
  };
}
