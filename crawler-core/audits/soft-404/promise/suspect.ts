/** The clues that one answer gives by its kind and beside its siblings. Those from its names come later. */
import { isLoginUrl } from '../../../model/sight.ts';
import { is } from '../../../profile/link-graph.ts';
import type { PageRecord } from '../../../profile/page-record.ts';
import { redirectOf } from '../../../profile/targets.ts';
import { isPlaceholder, namesBasket, saysListIsEmpty } from '../../../text/phrases/missing.ts';
import { isAtMost, sizeOf, wordsOf } from '../../../text/words.ts';
import { isSearch } from '../../../urls/shapes/section.ts';
import { isSameSite } from '../../../urls/site.ts';
import { hashText } from '../../../util/hash.ts';
import type { Site } from '../../audit.ts';
import { hasPickingQuery, isHome, isSamePlace, leadsElsewhere, liesUnder } from '../addresses.ts';
import { isAboutErrors } from '../wording.ts';
import { type Address, addressOf } from './address.ts';
import { type Clue, cluesAmong } from './clues.ts';
import type { Topic } from './names.ts';
import { errorClassesOf, noticeOf, openingOf } from './notice.ts';
import { type Body, bodyOf, linksIn, type Outline, type Passage, QUOTED, textsOf, topicOf } from './outline.ts';
import { type Shape, shapeOf } from './shapes.ts';
import { MAX_EMPTY_LIST_WORDS, MIN_SIBLINGS, type NamedPage, type Siblings } from './siblings.ts';

/** The most words that a notice has, with siblings and without, and that a list has above it. */
const MAX_WORDS = { notice: 90, loneNotice: 40, listIntro: 40 };
/** How many times as much text the siblings have, as long as they have this many words. */
const TIMES_LONGER = { shorter: 2.5, farShorter: 8, minWords: 20 };
/** Fewer words are a label, such as a date or a price. A sentence about the headline may be a stub's, and needs more. */
const MIN_SENTENCE_WORDS = { plain: 4, quoting: 8 };
/** A removed item may keep this many words of labels, such as its author and its date. */
const MAX_LABEL_WORDS = 12;
const SHARE_LACKED = { some: 1 / 3, most: 3 / 4 };
const MIN_LIST_ENTRIES = 3;
/** With an id or this many words, an address is one item's beyond doubt. */
const MIN_ITEM_WORDS = 3;

export interface Suspect {
  id: number;
  url: string;
  title: string;
  address: Address;
  topic: Topic;
  /** The hash of its whole message, if that is worth comparing. */
  message?: number;
  /** The message has a sentence, so that it says something even under the promised headline. */
  hasSentence: boolean;
  clues: Set<Clue>;
  siblings: NamedPage[];
}

export interface Reading {
  record: PageRecord;
  outline: Outline;
  body: Body;
  siblings: Siblings | undefined;
}

/** Without siblings, the host's template says which text is the page's own. */
export function readingOf(record: PageRecord, outline: Outline, siblings: Siblings | undefined, site: Site): Reading {
  if (siblings) return { record, outline, siblings, body: siblings.bodyOf(outline) };
  const template = site.templateOf(record.target.finalUrl);
  const main = new Set(template.main(outline.content).map(([text]) => text));
  return { record, outline, siblings, body: bodyOf(outline, ({ text }) => !main.has(text)) };
}

/** A notice need not say what is gone if it offers other things in its place. */
function noticeClues({ record, outline, body, siblings }: Reading): Partial<Record<Clue, boolean>> {
  const notice = isAboutErrors(record.url) ? undefined : noticeOf(outline, body);
  const offersOthers = siblings !== undefined && linksIn(body) >= siblings.links + MIN_LIST_ENTRIES;
  if (notice === 'explicit') return { 'says-missing': true, 'offers-others': offersOthers };
  return notice === 'vague' && offersOthers ? { 'says-missing': true } : {};
}

/** With no siblings to show what is usual, a page must itself give a sign of being missing. */
function lonePageClues(reading: Reading, site: Site): Set<Clue> {
  const { record, outline, body } = reading;
  if (!site.inScope(record.url) || body.words > MAX_WORDS.loneNotice) return new Set();
  const onHome = site.homeOf(record.url)?.content?.styling.classes.map(([name]) => name);
  const signs = cluesAmong({
    ...noticeClues(reading),
    'error-markup': errorClassesOf(outline).some((name) => onHome?.includes(name) === false),
  });
  return signs.size > 0 ? signs.add('shorter') : signs;
}

function pageClues(reading: Reading, site: Site): Set<Clue> {
  const { record, outline, body, siblings } = reading;
  if (!siblings) return lonePageClues(reading, site);
  if (body.words > MAX_WORDS.notice) return new Set();
  const { end } = record.target;
  const address = addressOf(record.url);
  const saysEmpty = openingOf(body).some(saysListIsEmpty);
  // A search form or a basket is empty until the visitor fills it.
  const mayBeList = !address.isStanding && !namesBasket(`${address.name} ${outline.headline}`);
  const hasNoItems = mayBeList && body.entries.length === 0 && !body.message.some(({ within }) => within);
  const isEmptyList =
    hasNoItems && (saysEmpty ? siblings.haveItems : siblings.areLists && body.words <= MAX_EMPTY_LIST_WORDS);
  const times = isEmptyList || siblings.words < TIMES_LONGER.minWords ? 0 : siblings.words / body.words;
  const lacked = siblings.shareLackedBy(outline);
  const prose = body.message.filter(({ within }) => within !== 'pre');
  return cluesAmong({
    'empty-list': isEmptyList,
    'far-shorter': times >= TIMES_LONGER.farShorter,
    shorter: times >= TIMES_LONGER.shorter && times < TIMES_LONGER.farShorter,
    'lacks-most': lacked >= SHARE_LACKED.most,
    'lacks-parts': lacked >= SHARE_LACKED.some && lacked < SHARE_LACKED.most,
    unfilled: [outline.headline, ...textsOf(prose)].some(isPlaceholder),
    untitled: siblings.areBetterTitledThan(outline),
    'says-missing': saysEmpty && isEmptyList,
    ...noticeClues(reading),
    'error-markup': errorClassesOf(outline).some((name) => !siblings.hasClass(name)),
    noindex: siblings.areIndexed && end.outcome === 'answered' && end.page?.noindex,
  });
}

/** An entry that has a date or a price beside its link is not mostly a link, so the items of a list count too. */
function isList(body: Body): boolean {
  const intro = body.message.filter(({ within }) => within !== 'list' && within !== 'table');
  const entries = linksIn(body) + body.message.length - intro.length;
  return entries >= MIN_LIST_ENTRIES && isAtMost(textsOf(intro), MAX_WORDS.listIntro);
}

/** An item that was moved lands on a page of its own kind, or keeps its id. */
function redirectClues(reading: Reading, address: Address, site: Site): Set<Clue> {
  const { record, body, siblings } = reading;
  const { url, finalUrl, chain, end } = record.target;
  const isMoved = address.ids.some((id) => finalUrl.includes(id)) || chain.some((hop) => redirectOf(hop)?.ownFragment);
  if (isMoved || !address.isItem || !isSameSite(url, finalUrl) || isLoginUrl(finalUrl)) return new Set();
  const landing = addressOf(finalUrl);
  const hasId = address.ids.length > 0;
  const isFront = (isHome(finalUrl) && !hasPickingQuery(finalUrl)) || isSearch(finalUrl);
  const isAbove = liesUnder(url, finalUrl) && landing.ids.length === 0;
  if (!siblings) {
    if (!hasId || landing.ids.length > 0 || isSamePlace(url, finalUrl)) return new Set();
    const isHigher = landing.isStanding && landing.depth < address.depth;
    const isOverview = isFront || (isAbove && !landing.isItem);
    return cluesAmong({ 'lands-on-list': isOverview, 'lands-higher': isHigher && !isOverview, 'loses-id': true });
  }
  const isSibling = shapeOf(url) === shapeOf(finalUrl) && landing.isItem;
  const isLinked = is(site.graph, end.id, 'linked');
  const isOtherList = isLinked && !isSibling && !siblings.areLists && isList(body);
  if (isFront || isOtherList || (isAbove && (hasId || address.words >= MIN_ITEM_WORDS)))
    return cluesAmong({ 'lands-on-list': true, 'loses-id': hasId });
  // Nothing links to an error page, and its address is unlike an item's.
  return isLinked || isSibling ? new Set() : pageClues(reading, site);
}

function fileClues(reading: Reading, address: Address, isAmongFiles: boolean): Set<Clue> {
  const { record, body } = reading;
  const { finalUrl } = record.target;
  return cluesAmong({
    'other-type': isAmongFiles,
    'page-for-file': address.isFile && !isAmongFiles,
    'lands-on-list': isHome(finalUrl) && !hasPickingQuery(finalUrl) && isSameSite(record.url, finalUrl),
    shorter: body.words <= MAX_WORDS.notice,
    ...noticeClues(reading),
  });
}

function isSentence({ key, role, within }: Passage): boolean {
  if (role !== 'text' || within === 'pre' || key.startsWith(QUOTED)) return false;
  return !isAtMost([key], (key.includes(QUOTED) ? MIN_SENTENCE_WORDS.quoting : MIN_SENTENCE_WORDS.plain) - 1);
}

/** A date is dropped with the words beside its numbers, so that "expired on 3 May" equals "expired on 9 June". */
const withoutDates = (key: string): string => key.replace(/(\p{L}+\W{1,2})?#(\W{1,2}\p{L}+)?/gu, ' ');

function messageOf({ message, words }: Body, { name }: Address): Pick<Suspect, 'message' | 'hasSentence'> {
  const echoless = (key: string): string => (/[-_]/.test(name) ? key.replaceAll(name, '') : key);
  const passages = message.map((passage) => ({ ...passage, key: withoutDates(echoless(passage.key)) }));
  const sentences = passages.filter(isSentence);
  const labels = passages.filter((passage) => !sentences.includes(passage) && passage.role !== 'heading');
  const hasSentence = sentences.length > 0 && sizeOf(labels.map(({ key }) => key)) <= MAX_LABEL_WORDS;
  const said = (hasSentence ? sentences : passages).flatMap(({ key }) => wordsOf(key)).join(' ');
  return { message: said && words <= MAX_WORDS.notice ? hashText(said) : undefined, hasSentence };
}

export function suspectOf(reading: Reading, shape: Shape, site: Site): Suspect | undefined {
  const { record, outline, body, siblings } = reading;
  const { id, url, target } = record;
  const address = addressOf(url);
  // Where no page is filled, the short texts are the real answers.
  const files = shape.files + (siblings ? 0 : shape.messages.length);
  const mayBeFile = address.isFile || (address.isItem && address.words === 0);
  const isAmongFiles = mayBeFile && files >= Math.max(MIN_SIBLINGS, shape.pages.count / 2);
  const isFile = address.isFile || isAmongFiles;
  const isRedirected = leadsElsewhere(url, target.finalUrl);
  const clues = isFile
    ? fileClues(reading, address, isAmongFiles)
    : isRedirected
      ? redirectClues(reading, address, site)
      : pageClues(reading, site);
  if (clues.size === 0) return undefined;

  const isOverview = clues.has('lands-on-list') || clues.has('loses-id');
  // A search page repeats what was asked for.
  const topic = isSearch(target.finalUrl)
    ? { headline: '', stems: new Set<string>() }
    : topicOf(outline, body, address.name);
  return {
    id,
    url,
    title: outline.content.title,
    address,
    topic,
    ...(isOverview ? { hasSentence: false } : messageOf(body, address)),
    clues,
    siblings: isFile ? [] : (siblings?.pages ?? []),
  };
}
