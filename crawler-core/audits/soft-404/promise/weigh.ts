/** Adds the clues that come from a suspect's names, and from the other suspects. */

import { withoutNumbers } from '../../../profile/template.ts';
import { hostOf } from '../../../urls/web-url.ts';
import { groupBy } from '../../../util/group-by.ts';
import { hasItemId } from './address.ts';
import { type Clue, cluesAmong } from './clues.ts';
import { comesBack, comesBackIn, hasWord, isTelling, isTitle, shareBack, stemsOf } from './names.ts';
import { speaksOfLoss } from './notice.ts';
import { MIN_SIBLINGS, MIN_SURE_SIBLINGS, type NamedPage, USUAL_SHARE } from './siblings.ts';
import type { Suspect } from './suspect.ts';

/** One word in an address is often a label. It is the page's name only if a link has it too. */
const MIN_ADDRESS_WORDS = 2;
/** Other removed pages may pass for siblings, so names need come back on only this share of them. */
const MIN_SHARE_KEPT = 0.5;
const MIN_HEADED_SIBLINGS = 3;
/** Of the suspects with one message, this many are searched for a twin. */
const MAX_TWINS_TRIED = 20;
/** These say nothing against a page that has the promised name. */
const VOID_IF_NAMED: Clue[] = [
  'lands-on-list',
  'sent-home',
  'lands-higher',
  'loses-id',
  'page-for-file',
  'unfilled',
  'untitled',
];
/** With no siblings to show that links name their pages, a link counts if it is a title, or beside one of these. */
const CONFIRM_LINKS: Clue[] = [
  'says-missing',
  'lands-on-list',
  'page-for-file',
  'hints-missing',
  'unfilled',
  'off-template',
];
const SET_APART: Clue[] = [...CONFIRM_LINKS, 'loses-id', 'error-markup'];
/** A live item may be linked by a teaser and an old slug, so another subject counts only beside one of these. */
const CONFIRM_SUBJECT: Clue[] = [
  'hints-missing',
  'about-itself',
  'untitled',
  'loses-id',
  'error-markup',
  'offers-others',
];
/** A link to another site may be worded in any language, so it counts only beside one of these. */
const OF_OUTSIDE_NOTICE: Clue[] = ['says-missing', 'hints-missing', 'error-markup'];
/** Many honest pages show these, so they count only against one that lacks the words of its links. */
const NEED_UNMET_LINKS: Clue[] = ['off-template', 'hints-missing'];
const OF_LENGTH: Clue[] = ['shorter', 'far-shorter'];
const OF_ORDINARY_PAGE: Clue[] = [...OF_LENGTH, ...NEED_UNMET_LINKS, 'offers-others'];
/** An item that is sold out lacks its form, and a template may keep a notice ready above any text. */
const VOID_FOR_FULL_TEXT: Clue[] = ['only-notice', 'lacks-most', 'lacks-parts'];
const VOID_FOR_TAB: Clue[] = ['empty-list', 'shared-message'];
const OF_WORDING: Clue[] = ['says-missing', 'only-notice'];
const OF_NOTICE: Clue[] = [...OF_WORDING, 'offers-others', 'replaced', 'error-markup', 'error-answer'];

export interface Weighed {
  clues: Set<Clue>;
  names: string[];
  isNamed: boolean;
  /** It is headed as it is linked, or is linked as being about errors or removals, as a help article may be. */
  hasSubject: boolean;
  twin: number | undefined;
}

type TextsOf = (page: { id: number }) => string[];

const hasAny = (clues: Set<Clue>, some: Clue[]): boolean => some.some((clue) => clues.has(clue));

function drop(clues: Set<Clue>, some: Clue[]): void {
  for (const clue of some) clues.delete(clue);
}

/**
 * A site may write its addresses in another alphabet, or link by pictures. Its names then prove nothing. Returns
 * undefined if too few siblings have names to tell.
 */
function usuallyComeBack(siblings: NamedPage[], namesOf: (page: NamedPage) => string[]): boolean | undefined {
  const keeps = (page: NamedPage): boolean => namesOf(page).some((name) => comesBack(name, page.topic));
  const named = siblings.filter((page) => namesOf(page).some(isTelling) && (!page.mayBeGone || keeps(page)));
  const kept = named.filter(keeps);
  if (kept.length >= Math.max(MIN_SIBLINGS, MIN_SHARE_KEPT * named.length)) return true;
  return named.length >= MIN_SURE_SIBLINGS ? false : undefined;
}

/** The clues against a page on which none of its names comes back. */
function unmetNames(suspect: Suspect, textsOf: TextsOf): Set<Clue> {
  const { address, siblings, clues, isOwn, isInMenu, topic } = suspect;
  const texts = textsOf(suspect);
  const isEchoed = texts.some((text) => shareBack(address.name, stemsOf([text])) === 1);
  // A page such as `/contact` is linked by any words. Some shops have their items at such addresses too.
  const mayBeItem = isEchoed && !isInMenu && address.words >= MIN_ADDRESS_WORDS && siblings.length >= MIN_SURE_SIBLINGS;
  const hasSign = hasAny(clues, CONFIRM_LINKS);
  const isOdd = clues.has('off-template') || (hasSign && !isInMenu);
  if (address.isStanding && !address.isFile && !isOdd && !mayBeItem) return new Set();
  if (suspect.isTranslated && !hasSign) return new Set();
  const isName = isTelling(address.name) && (address.words >= MIN_ADDRESS_WORDS || isEchoed);
  const isAddressUnmet = isName && usuallyComeBack(siblings, ({ name }) => [name]) !== false;
  const isUntitledItem = clues.has('untitled') && hasItemId(address) && !isInMenu;
  const isConfirmed = isAddressUnmet || texts.some(isTitle) || hasSign || isUntitledItem;
  const trustsLinks = usuallyComeBack(siblings, textsOf) ?? (isOwn ? isConfirmed : hasAny(clues, OF_OUTSIDE_NOTICE));
  // Even the shortest name is lost on a page that says nothing at all.
  const hasName = texts.some((text) => isTelling(text) || (topic.stems.size === 0 && address.isItem));
  return cluesAmong({ 'address-unmet': isAddressUnmet, 'links-unmet': trustsLinks && hasName });
}

/** Whether the siblings are linked by their very headlines, as the lists of a CMS link its items. */
function areLinkedByHeadlines(siblings: NamedPage[], textsOf: TextsOf): boolean {
  const linked = siblings.filter((page) => textsOf(page).some(isTelling));
  const isHeadline = (page: NamedPage): boolean =>
    isTelling(page.topic.headline) &&
    textsOf(page).some((text) => shareBack(page.topic.headline, stemsOf([text])) === 1);
  return linked.filter(isHeadline).length >= Math.max(MIN_HEADED_SIBLINGS, USUAL_SHARE * linked.length);
}

/**
 * Whether something sets a page apart from siblings that are as short. Lacking the words of its links does so only beside
 * another sign, or if some sibling has those of its own.
 */
function standsOut({ siblings }: Suspect, clues: Set<Clue>, textsOf: TextsOf): boolean {
  if (clues.has('says-missing') || clues.has('replaced')) return true;
  const keepsName = (page: NamedPage): boolean =>
    textsOf(page).some((text) => isTelling(text) && comesBack(text, page.topic));
  return clues.has('links-unmet') && (hasAny(clues, SET_APART) || siblings.some(keepsName));
}

/** A page that is only as brief as its siblings is no notice, so a copy of it is none either. */
const isOrdinary = ({ hasUsualLength, clues }: Suspect): boolean =>
  hasUsualLength && [...clues].every((clue) => OF_ORDINARY_PAGE.includes(clue));

/** The clues that say nothing against this page, on which one of its names comes back. */
function voidedByName(suspect: Suspect, names: string[]): Clue[] {
  const { clues, topic, title, isOwn, address, isLong, hasUsualLength } = suspect;
  const isInTitle = (name: string): boolean => comesBackIn(name, [title]);
  const isTitled = topic.headline !== '' || (clues.has('only-notice') && names.some(isInTitle));
  const voided = [...VOID_IF_NAMED];
  if (!clues.has('says-missing')) voided.push('other-type');
  // Another site's page that has the name only in its text is telling of that thing.
  if (!isOwn && !address.isFile && !isTitled) voided.push(...OF_WORDING);
  // A page such as `/corrections` may tell of other things that were removed.
  if (topic.headline !== '' && address.isStanding && !clues.has('only-notice')) voided.push('says-missing');
  if (topic.headline !== '' && isLong && hasUsualLength) voided.push(...VOID_FOR_FULL_TEXT);
  return voided;
}

function hasOtherSubject({ topic, siblings, isInMenu }: Suspect, clues: Set<Clue>, textsOf: TextsOf): boolean {
  if (isInMenu || !clues.has('links-unmet') || !hasAny(clues, CONFIRM_SUBJECT)) return false;
  const isSiblingAgain = topic.headline !== '' && siblings.some((page) => page.topic.headline === topic.headline);
  return !isSiblingAgain && areLinkedByHeadlines(siblings, textsOf);
}

/** Settles the clues that count only beside others. */
function combine(suspect: Suspect, clues: Set<Clue>, textsOf: TextsOf): void {
  // A link in the menu that leads home switches the language, the currency or the layout.
  const isItem = suspect.siblings.length > 0 || clues.has('address-unmet') || hasItemId(suspect.address);
  if (suspect.isInMenu || !isItem) clues.delete('sent-home');
  if (!clues.has('links-unmet')) drop(clues, NEED_UNMET_LINKS);
  if (suspect.hasUsualLength && !standsOut(suspect, clues, textsOf)) drop(clues, OF_LENGTH);
  const isAboutOther = hasOtherSubject(suspect, clues, textsOf);
  if (!isAboutOther) clues.delete('about-itself');
  const lacksAllNames = isAboutOther || (clues.has('links-unmet') && clues.has('address-unmet'));
  if (!hasAny(clues, ['says-missing', 'lost-headline']) && !lacksAllNames) clues.delete('offers-others');
  // Among siblings that are as short, this is what sets a notice apart.
  if (isAboutOther && !hasAny(clues, OF_LENGTH)) clues.add('other-subject');
}

const identityOf = ({ address }: Suspect): string => `${address.name} ${address.ids}`;
const messageKeyOf = ({ url, message }: Suspect): string => `${hostOf(url)} ${message}`;
/** Two versions or sizes of one thing may share a long description. */
const titleOf = ({ title, isLong }: Suspect): string => (isLong ? withoutNumbers(title) : title);

export function weigherFor(suspects: Suspect[], linkTexts: Map<number, string[]>): (suspect: Suspect) => Weighed {
  const byMessage = groupBy(
    suspects.filter((suspect) => suspect.message !== undefined && !isOrdinary(suspect)),
    messageKeyOf,
  );
  const textsOf: TextsOf = ({ id }) => linkTexts.get(id) ?? [];
  const namesOf = (suspect: Suspect): string[] => [...textsOf(suspect), suspect.address.name].filter(hasWord);
  const hasItsName = (suspect: Suspect): boolean => namesOf(suspect).some((name) => comesBack(name, suspect.topic));

  function twinOf(suspect: Suspect, isNamed: boolean): number | undefined {
    const alike = byMessage.get(messageKeyOf(suspect))?.slice(0, MAX_TWINS_TRIED) ?? [];
    const hasSameTitle = (other: Suspect): boolean => titleOf(other) === titleOf(suspect);
    // Pages with one title and one message are copies, if that title is the name of one of them.
    const isCopy = isNamed || alike.some((other) => hasSameTitle(other) && hasItsName(other));
    const isTwin = (other: Suspect): boolean =>
      identityOf(other) !== identityOf(suspect) && (hasSameTitle(other) ? !isCopy : suspect.hasSentence);
    return alike.find(isTwin)?.id;
  }

  return (suspect) => {
    const { topic } = suspect;
    const clues = new Set(suspect.clues);
    const names = namesOf(suspect);
    const isNamed = hasItsName(suspect);
    const isAboutLoss = textsOf(suspect).some(
      (name) => (speaksOfLoss(name) || /\b404\b/.test(name)) && comesBack(name, topic),
    );
    if (isAboutLoss) drop(clues, OF_NOTICE);
    if (isNamed) drop(clues, voidedByName({ ...suspect, clues }, names));
    else for (const clue of unmetNames(suspect, textsOf)) clues.add(clue);
    // A name that is only in the head is not on the page that a reader sees.
    if (clues.has('lost-headline') && clues.has('hints-missing') && !isAboutLoss) clues.add('links-unmet');
    combine(suspect, clues, textsOf);
    const twin = twinOf(suspect, isNamed);
    if (twin !== undefined) clues.add('shared-message');
    // A tab such as "Uses" or "History" promises no more than a page about its subject, even an empty one.
    if (isNamed && linkTexts.get(suspect.id)?.length === 0) drop(clues, VOID_FOR_TAB);
    return { clues, names, isNamed, hasSubject: isAboutLoss || (isNamed && topic.headline !== ''), twin };
  };
}
