/** The clues that a page gives by what it says and by what it lacks. */
import { allText } from '../../../model/facts.ts';
import type { Template } from '../../../profile/template.ts';
import {
  isErrorMessage,
  isPlaceholder,
  isTemplateCode,
  namesBasket,
  saysListIsEmpty,
  withoutQuotations,
} from '../../../text/phrases/missing.ts';
import { namesContent } from '../../../text/phrases/removed.ts';
import { wordsOf } from '../../../text/words.ts';
import type { Site } from '../../audit.ts';
import { hasPickingQuery } from '../addresses.ts';
import { isAboutErrors } from '../wording.ts';
import { addressOf, hasItemId } from './address.ts';
import { type Clue, cluesAmong } from './clues.ts';
import { comesBackIn, isTelling } from './names.ts';
import {
  errorClassesOf,
  isOnlyNotice,
  noticeOf,
  openingOf,
  opensLikeNotice,
  speaksOfLoss,
  speaksOnlyOfItself,
} from './notice.ts';
import { type Body, linksIn, type Outline, textsOf } from './outline.ts';
import type { Reading } from './reader.ts';
import { MAX_BARE_WORDS, MAX_EMPTY_LIST_WORDS, MIN_SURE_SIBLINGS, type Siblings } from './siblings.ts';

export const MAX_NOTICE_WORDS = 90;
export const MAX_SHORT_WORDS = 60;
export const MIN_LIST_ENTRIES = 3;
/** How many times as much text the siblings have, as long as they have this many words. */
const TIMES_LONGER = { shorter: 2.5, farShorter: 8, minWords: 20 };
/** What counts as little text for a page that has no siblings. */
const MAX_LONE_WORDS = { shorter: MAX_SHORT_WORDS, farShorter: MAX_BARE_WORDS };
const MIN_EMPTY_FIELDS = 2;
const MIN_TEMPLATE_BLOCKS = 3;
const MAX_LINKS_WITHOUT_MENU = 3;
const SHARE_LACKED = { some: 1 / 3, most: 3 / 4 };

type Tests = Partial<Record<Clue, boolean>>;

/** A basket is empty until the visitor fills it. */
const isBasket = (url: string, { headline }: Outline): boolean => namesBasket(`${addressOf(url).name} ${headline}`);

/** A notice need not say what is gone if it offers other things in its place. */
export function noticeClues({ record, outline, body, siblings }: Reading): Tests {
  if (isAboutErrors(record.url) || isBasket(record.url, outline)) return {};
  const notice = isAboutErrors(record.target.finalUrl) ? 'explicit' : noticeOf(outline, body);
  const offersOthers = siblings !== undefined && linksIn(body) >= siblings.links + MIN_LIST_ENTRIES;
  if (isOnlyNotice(outline, body)) return { 'says-missing': true, 'only-notice': true, 'offers-others': offersOthers };
  if (notice === 'explicit') return { 'says-missing': true, 'offers-others': offersOthers };
  if (notice === 'vague') return { 'says-missing': offersOthers };
  if (!offersOthers || !addressOf(record.url).isItem) return {};
  return { replaced: speaksOnlyOfItself(outline, body), 'offers-others': true };
}

/** A record that was not found leaves the labels of its table without their values. A form's cells have no text either. */
function hasEmptyFields({ record, outline: { content }, body }: Reading): boolean {
  if (body.words > MAX_BARE_WORDS || addressOf(record.url).ids.length === 0) return false;
  const tags = new Map(content.tags);
  const [labels = 0, values = 0] = [tags.get('th'), tags.get('td')];
  const empty = labels + values - content.blocks.filter(([, , within]) => within === 'table').length;
  return labels === values && empty >= Math.max(MIN_EMPTY_FIELDS, values / 2);
}

const isUnfilled = (reading: Reading): boolean =>
  [reading.outline.headline, ...textsOf(reading.body.message.filter(({ within }) => within !== 'pre'))].some(
    isPlaceholder,
  ) || hasEmptyFields(reading);

/** A script that has not run may yet draw the item over the home page. */
function repeatsHome({ record: { url, shown }, outline: { content } }: Reading, site: Site): boolean {
  const home = site.homeOf(url)?.content;
  if (!home || (content.hasScripts && !shown.rendered) || home.title !== content.title) return false;
  return hasItemId(addressOf(url)) && allText(home).join() === allText(content).join();
}

/** Whether all that stands in the template is what a program left there when it failed to load the item. */
function isErrorOutput({ message, entries, words }: Body): boolean {
  if (message.length === 0 || words > MAX_BARE_WORDS) return false;
  if (message.length === 1 && entries.length === 0 && textsOf(message).every(isErrorMessage)) return true;
  return [...message, ...entries].every(({ text, within }) => !within && isTemplateCode(text));
}

export function hasOnlySiteTitle({ record, outline }: Reading, site: Site): boolean {
  const ofHome = new Set(wordsOf(site.homeOf(record.url)?.content?.title ?? ''));
  return wordsOf(outline.content.title).every((word) => ofHome.has(word));
}

const titlesItsPages = ({ pages }: Template): boolean =>
  new Set(pages.map(({ title }) => title)).size > pages.length / 2;

/** Being thin says nothing of a page in a gallery, a tool's screen, or a page whose scripts have not run. */
function mayBeThin({ record: { url, shown }, outline: { content }, isOneOfFew }: Reading, site: Site): boolean {
  const isTool = hasPickingQuery(url) && !/\d/.test(url.slice(url.indexOf('?')));
  return !isOneOfFew || isTool || (content.hasScripts && !shown.rendered && site.templateOf(url).isEmpty(content));
}

/** A server's or a host's own page has no menu, and next to nothing of the template that the home page has. */
function isOffTemplate({ record, outline: { content } }: Reading, site: Site): boolean {
  const home = site.homeOf(record.url)?.content;
  const links = content.blocks.filter(([, role]) => role === 'link' || role === 'chrome');
  if (!home || links.length > MAX_LINKS_WITHOUT_MENU) return false;
  const main = new Set(site.templateOf(record.url).main(home));
  const stock = home.blocks.flatMap((block) => (main.has(block) ? [] : block[0]));
  return stock.length >= MIN_TEMPLATE_BLOCKS && allText(content).filter((text) => stock.includes(text)).length <= 1;
}

export const lengthClues = ({ words }: Body): Tests => ({
  'far-shorter': words <= MAX_LONE_WORDS.farShorter,
  shorter: words > MAX_LONE_WORDS.farShorter && words <= MAX_LONE_WORDS.shorter,
});

/** The home page stands in for the siblings. */
function loneClues(reading: Reading, site: Site): Tests {
  const { record, outline, body } = reading;
  const home = site.homeOf(record.url)?.content;
  const signs = {
    ...noticeClues(reading),
    unfilled: isUnfilled(reading),
    'error-markup': errorClassesOf(outline).some((name) => home?.styling.classes.every(([each]) => each !== name)),
  };
  if (mayBeThin(reading, site) && !Object.values(signs).includes(true)) return {};
  return {
    ...signs,
    ...lengthClues(body),
    untitled: hasOnlySiteTitle(reading, site) && titlesItsPages(site.templateOf(record.url)),
  };
}

/** A site may keep a removed item's title in the head, and put a notice under a heading of its own in its place. */
function hasLostHeadline({ outline: { headline, ownTitle }, body: { message } }: Reading): boolean {
  const heading = message.find(({ role }) => role === 'heading')?.text;
  if (headline || !heading || !isTelling(ownTitle)) return false;
  if (comesBackIn(heading, [ownTitle])) return false;
  return !comesBackIn(ownTitle, textsOf(message));
}

/** How many times as much text the siblings have, or 0 if they have too little to compare. */
const timesLonger = (siblings: Pick<Siblings, 'words'>, { words }: Body): number =>
  siblings.words < TIMES_LONGER.minWords ? 0 : siblings.words / words;

/** A page without siblings is held against the other pages of its host. */
export function hasUsualLength({ record, siblings, body }: Reading, site: Site): boolean {
  if (!site.inScope(record.url)) return false;
  const others = siblings ?? { words: site.templateOf(record.url).usualWords };
  return timesLonger(others, body) < TIMES_LONGER.shorter;
}

function siblingClues(reading: Reading, siblings: Siblings): Tests {
  const { record, outline, body } = reading;
  const { end } = record.target;
  const address = addressOf(record.url);
  const saysEmpty = openingOf(body).some(saysListIsEmpty);
  // A standing page may be a search form.
  const mayBeList = !address.isStanding && !isBasket(record.url, outline);
  const hasNoItems = mayBeList && body.entries.length === 0 && !body.message.some(({ within }) => within);
  const isEmptyList =
    hasNoItems && (saysEmpty ? siblings.haveItems : siblings.areLists && body.words <= MAX_EMPTY_LIST_WORDS);
  const times = isEmptyList ? 0 : timesLonger(siblings, body);
  const lacked = siblings.shareLackedBy(outline);
  const notice = noticeClues(reading);
  // Siblings may be short themselves, and a notice that is all of a page cannot get much shorter.
  const isBare = body.words <= MAX_BARE_WORDS;
  // A system that cannot find an item may say that it found no items. An empty list has its headline.
  const findsNoItem = hasNoItems && isBare && address.isItem && siblings.haveHeadlines && !outline.headline;
  const isBareNotice = isBare && notice['says-missing'] && times >= TIMES_LONGER.shorter;
  const alone = siblings.pages.length < MIN_SURE_SIBLINGS && !isEmptyList ? lengthClues(body) : {};
  const isShorter = times >= TIMES_LONGER.shorter || alone.shorter;
  const isFarShorter = times >= TIMES_LONGER.farShorter || alone['far-shorter'] || isBareNotice;
  return {
    'empty-list': isEmptyList,
    'far-shorter': isFarShorter,
    shorter: isShorter && !isFarShorter,
    'lacks-most': lacked >= SHARE_LACKED.most,
    'lacks-parts': lacked >= SHARE_LACKED.some && lacked < SHARE_LACKED.most,
    unfilled: isUnfilled(reading),
    'lost-headline': address.isItem && siblings.haveHeadlines && hasLostHeadline(reading),
    untitled: siblings.areBetterTitledThan(outline),
    ...notice,
    'says-missing': notice['says-missing'] || (saysEmpty && (isEmptyList || findsNoItem)),
    'error-markup': errorClassesOf(outline).some((name) => !siblings.hasClass(name)),
    noindex: siblings.areIndexed && end.outcome === 'answered' && end.page?.noindex,
  };
}

export function pageClues(reading: Reading, site: Site): Set<Clue> {
  const { body, siblings } = reading;
  if (repeatsHome(reading, site)) return new Set(['sent-home']);
  // A notice may stand above a text that its whole section has. Only its link can then confirm it.
  if (body.words > MAX_NOTICE_WORDS) return cluesAmong({ 'says-missing': noticeClues(reading)['says-missing'] });
  const tests = siblings ? siblingClues(reading, siblings) : loneClues(reading, site);
  // An apology may come to the point late, and be as long as a short article.
  const said = [reading.outline.headline, ...textsOf(body.message)].map(withoutQuotations);
  const mayBeNotice = siblings !== undefined || !mayBeThin(reading, site);
  const hints =
    !tests['says-missing'] && (said.some(speaksOfLoss) || (mayBeNotice && opensLikeNotice(reading.outline, body)));
  const isAboutItself = !tests['says-missing'] && !hints && said.some(namesContent);
  const isBrief = siblings ? body.words <= MAX_BARE_WORDS : mayBeNotice;
  const shorter = tests.shorter || (hints && isBrief && !tests['far-shorter']);
  return cluesAmong({
    ...tests,
    shorter,
    'hints-missing': hints,
    'about-itself': isAboutItself,
    'error-answer': isErrorOutput(body),
    'off-template': isOffTemplate(reading, site),
  });
}
