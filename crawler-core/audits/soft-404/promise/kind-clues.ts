/** The clues that an answer is of another kind than was asked for: a list for an item, or a page for a file. */
import { isLoginUrl } from '../../../model/sight.ts';
import { is } from '../../../profile/link-graph.ts';
import { redirectOf } from '../../../profile/targets.ts';
import { saysLogIn } from '../../../text/phrases/walls.ts';
import { isAtMost } from '../../../text/words.ts';
import { isSearch, routeOf } from '../../../urls/shapes/section.ts';
import { isSameSite } from '../../../urls/site.ts';
import type { Site } from '../../audit.ts';
import { hasPickingQuery, isHome, isSamePlace, liesUnder } from '../addresses.ts';
import { type Address, addressOf } from './address.ts';
import { type Clue, cluesAmong } from './clues.ts';
import { type Body, linksIn, textsOf } from './outline.ts';
import { hasOnlySiteTitle, MAX_NOTICE_WORDS, MIN_LIST_ENTRIES, noticeClues, pageClues } from './page-clues.ts';
import type { Reading } from './reader.ts';
import { shapeOf } from './shapes.ts';

/** The most words that a list has above it. */
const MAX_INTRO_WORDS = 40;
/** A longer item is a paragraph, as on a page that is laid out with a table. */
const MAX_ENTRY_WORDS = 15;
/** With an id or this many words, an address is one item's beyond doubt. */
const MIN_ITEM_WORDS = 3;

const isFrontPage = (url: string): boolean => isHome(url) && !hasPickingQuery(url);

export const isTitledAsHome = ({ record, outline }: Reading, site: Site): boolean =>
  outline.content.title === site.homeOf(record.url)?.content?.title;

/** A parameter may pick another page at the home page's address, or be only a flag. */
function showsHome(reading: Reading, site: Site): boolean {
  const { finalUrl } = reading.record.target;
  return isFrontPage(finalUrl) || (isHome(finalUrl) && isTitledAsHome(reading, site));
}

const landsOnSibling = (url: string, finalUrl: string): boolean =>
  shapeOf(url) === shapeOf(finalUrl) && addressOf(finalUrl).isItem;

/** An entry that has a date or a price beside its link is not mostly a link, so the items of a list count too. */
function isList(body: Body): boolean {
  const intro = body.message.filter(({ text, within }) => !within || !isAtMost([text], MAX_ENTRY_WORDS));
  const entries = linksIn(body) + body.message.length - intro.length;
  return entries >= MIN_LIST_ENTRIES && isAtMost(textsOf(intro), MAX_INTRO_WORDS);
}

/** Nothing is known of another site but the two addresses. */
function outsideClues(url: string, finalUrl: string, address: Address): Set<Clue> {
  const landing = addressOf(finalUrl);
  const keepsId = landing.ids.length > 0 || address.ids.some((id) => finalUrl.includes(id));
  if (!address.isItem || address.ids.length === 0 || keepsId || isSamePlace(url, finalUrl)) return new Set();
  const isOverview = isFrontPage(finalUrl) || isSearch(finalUrl) || (liesUnder(url, finalUrl) && !landing.isItem);
  const isHigher = landing.isStanding && landing.depth < address.depth;
  return cluesAmong({ 'lands-on-list': isOverview, 'lands-higher': isHigher && !isOverview, 'loses-id': true });
}

/** Whether an item was sent to the home page, a search or a list. */
function landsOnList(reading: Reading, address: Address, site: Site): boolean {
  const { record, body, siblings } = reading;
  const { url, finalUrl } = record.target;
  if (!address.isItem) return false;
  if (showsHome(reading, site) || isSearch(finalUrl)) return true;
  const landing = addressOf(finalUrl);
  const hasId = address.ids.length > 0;
  if (liesUnder(url, finalUrl) && landing.ids.length === 0 && (hasId || address.words >= MIN_ITEM_WORDS)) return true;
  const namesSection = landing.ids.length === 0 && address.section.split(' ').includes(landing.name);
  return !landsOnSibling(url, finalUrl) && (hasId || namesSection || siblings?.areLists === false) && isList(body);
}

/** The clues of a redirect to one of the site's other pages, which may be where the item has moved. */
function landingClues(reading: Reading, address: Address, site: Site): Set<Clue> {
  const { url, finalUrl, end } = reading.record.target;
  const landing = addressOf(finalUrl);
  const losesId = address.ids.length > 0 && landing.ids.length === 0;
  const isHigher = landing.isStanding && landing.depth < address.depth && !finalUrl.includes('?');
  // A long page may have taken the item in.
  const isBrief = reading.body.words <= MAX_NOTICE_WORDS;
  // Nothing links to an error page, so a page that is linked is not judged by its text.
  if (is(site.graph, end.id, 'linked')) return cluesAmong({ 'lands-higher': isBrief && isHigher && address.isItem });
  if (landsOnSibling(url, finalUrl) && !losesId) return new Set();
  const clues = pageClues(reading, site);
  if (isBrief && (losesId || isHigher)) clues.add(losesId ? 'loses-id' : 'lands-higher');
  return clues;
}

/** An item that was moved lands on a page of its own kind, or keeps its id. */
export function redirectClues(reading: Reading, address: Address, site: Site): Set<Clue> {
  const { record } = reading;
  const { url, finalUrl, chain } = record.target;
  const redirects = chain.flatMap((hop) => redirectOf(hop) ?? []);
  // A fragment leads to the item's part of a longer page.
  if (redirects.some(({ ownFragment }) => ownFragment) || !isSameSite(url, finalUrl)) return new Set();
  if (isLoginUrl(finalUrl) || saysLogIn(record.content?.alert ?? '')) return new Set();
  if (!site.inScope(url)) return outsideClues(url, finalUrl, address);
  // A list or an error page may repeat the id in a parameter of another name.
  const keptIds = addressOf(finalUrl).ids;
  if (address.ids.some((id) => keptIds.includes(id) || routeOf(finalUrl).path.includes(id))) return new Set();
  if (landsOnList(reading, address, site))
    return cluesAmong({ 'lands-on-list': true, 'loses-id': address.ids.length > 0 });
  // An address of one word, such as `/offers/summer`, may be an item's too. A switch sets a cookie.
  const isSwitch = redirects.some(({ setsCookie }) => setsCookie) || hasPickingQuery(url);
  if (showsHome(reading, site) && !address.isStanding && !isSwitch) return new Set(['sent-home']);
  return landingClues(reading, address, site);
}

export function fileClues(reading: Reading, address: Address, isAmongFiles: boolean, site: Site): Set<Clue> {
  const { record, body } = reading;
  const { finalUrl } = record.target;
  return cluesAmong({
    'other-type': isAmongFiles,
    'page-for-file': address.isFile && !isAmongFiles,
    'lands-on-list': isFrontPage(finalUrl) && isSameSite(record.url, finalUrl),
    shorter: body.words <= MAX_NOTICE_WORDS,
    untitled: site.inScope(record.url) && hasOnlySiteTitle(reading, site),
    ...noticeClues(reading),
  });
}
