// Credits, closed menus and widgets hide links too. A planted link differs in that it is written for a search engine.
import type { HiddenPassage, HidingTrick } from '../../model/rendered.ts';
import { isFunctionWord } from '../../text/languages.ts';
import { anyOf } from '../../text/phrases/any-of.ts';
import { sizeOf } from '../../text/words.ts';
import { isWidget } from '../../urls/actions/widgets.ts';
import { parseHost } from '../../urls/deception/host.ts';
import { isSameSite, siteKeyOf } from '../../urls/site.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import { contentWordsIn, foreignShareOf, type ShownPage } from './shown-page.ts';

export interface HiddenLink {
  url: string;
  anchor: string;
}

/** Nobody pays for a link to these sites. */
const EVERYDAY_SITE =
  /^https?:\/\/([^/]+\.)?((facebook|instagram|twitter|x|linkedin|youtube|pinterest|tiktok|github|google|microsoft|apple|vk|weibo|browsehappy)\.com|(wikipedia|archive|doi|mozilla|w3|schema|creativecommons|wordpress)\.org)\//;

const nameOf = (url: string): string => parseHost(new URL(url)).name.replaceAll('-', '');

/** The links to sites that the page has nothing else to do with. */
export function foreignLinksOf({ links, anchors = [] }: HiddenPassage, page: ShownPage): HiddenLink[] {
  const isForeign = (url: string): boolean =>
    isWebUrl(url) &&
    URL.canParse(url) &&
    !isSameSite(url, page.url) &&
    !isOtherEdition(url, page.url) &&
    !EVERYDAY_SITE.test(url) &&
    !isWidget(new URL(url));
  return links.flatMap((url, index) => (isForeign(url) ? { url, anchor: anchors[index] ?? '' } : []));
}

function isOtherEdition(url: string, pageUrl: string): boolean {
  const site = parseHost(new URL(url));
  const own = parseHost(new URL(pageUrl));
  return site.name === own.name && site.suffix !== own.suffix;
}

/** Notices and credits speak of these, and addresses do so in English whatever the page's language. */
const isHousekeeping = anyOf(
  'cookie|privac|datenschutz|\\bterms\\b|copyright|©|browser|navegador|navigateur|браузер|浏览器|ブラウザ|javascript|\\bflash\\b|ad-?block',
  '版权|版權|来源|來源|广告|廣告|реклама|anzeige|publicidad|publicité',
  'subscri|newsletter|\\b(log|sign)[ _-]?(in|up)\\b|advertis|sponsor|\\b(powered|designed|hosted|provided|ads?|theme) by\\b',
);
/** A label speaks to the reader. A search term does not. */
const speaksToReader = anyOf(
  '\\b(here|more|now|this|our|us|your?|my|click|read|learn|view|visit|see|go|get|open|share|listen|watch|follow|download|apps?)\\b',
  '\\b(hier|mehr|jetzt|ici|plus|más|aquí|mais|aqui)\\b|здесь|подробнее|далее|我们|更多|点击|立即|下载|こちら|もっと|[!?…»›→"”]$',
);
const sells = anyOf(
  '\\b(cheap(est)?|discount|wholesale|for sale|near me|lowest price|kaufen|pas cher|barat[oa]s?|comprar|ucuz|murah)\\b',
  '^(the )?(buy|best|order) \\S+ \\S+',
  'günstig|купить|недорого|деш[её]в|批发|厂家|多少钱|格安|通販',
);

/** People search for a few words. One word is a label or a name, and more are a headline. */
const SEARCH_TERM_WORDS = { min: 2, max: 6 };
const MIN_FOREIGN_SHARE = 0.5;
const MIN_SENTENCE_WORDS = 6;
const MIN_LINKS_IN_FARM = 3;
const MIN_LINKS_IN_INK = 2;
const MIN_NAME_LENGTH = 3;
const MAX_PARAMETERS = 2;

/** Menus and widgets are put away. They are not left in place and made unreadable. */
const UNREADABLE: HidingTrick[] = ['same-colour', 'colourless', 'tiny', 'covered'];

/** A credit or a list of sister sites calls each site by its name. */
function namesItsSite({ url, anchor }: HiddenLink): boolean {
  const name = nameOf(url);
  const written = anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return name.length >= MIN_NAME_LENGTH && (written.includes(name) || name.includes(written));
}

const describes = (link: HiddenLink): boolean =>
  sizeOf([link.anchor]) >= SEARCH_TERM_WORDS.min && (sells(link.anchor) || !namesItsSite(link));

/** An advertisement goes through a counter, which passes no rank. */
const isCounted = ({ pathname, searchParams }: URL): boolean =>
  searchParams.size > MAX_PARAMETERS || /\b(a?clk|click|redirect)\b/.test(pathname);

/** Every content word starts with a capital, as in the name of a source or a sponsor. */
const isProperName = (anchor: string): boolean =>
  /\p{Lu}/u.test(anchor) && anchor.split(' ').every((word) => !/^\p{Ll}/u.test(word) || isFunctionWord(word));

export const isSearchTerm = (link: HiddenLink): boolean =>
  describes(link) &&
  contentWordsIn(link.anchor).length >= SEARCH_TERM_WORDS.min &&
  sizeOf([link.anchor]) <= SEARCH_TERM_WORDS.max &&
  !speaksToReader(link.anchor) &&
  !isCounted(new URL(link.url)) &&
  !isHousekeeping(`${link.anchor} ${new URL(link.url).pathname}`);

const countOf = (links: HiddenLink[]): number => new Set(links.map(({ anchor }) => anchor)).size;

/** Whether the links are there to pass rank to other sites. One search term needs a second sign beside it. */
export function areWrittenToRank(foreign: HiddenLink[], passage: HiddenPassage, page: ShownPage): boolean {
  const { trick, prose } = passage;
  const links = foreign.filter(({ url }) => !page.links.has(url));
  // A block that mostly links to the site itself is the site's own.
  if (2 * links.length <= passage.links.length) return false;
  if (trick === 'one-character-link') return true;
  const isUnreadable = UNREADABLE.includes(trick);
  if (isUnreadable && countOf(links.filter(describes)) >= MIN_LINKS_IN_INK) return true;

  const isForeign = (text: string): boolean => foreignShareOf(text, page) >= MIN_FOREIGN_SHARE;
  const terms = links.filter(
    (link) => isSearchTerm(link) && isForeign(link.anchor) && !page.partners.has(siteKeyOf(link.url)),
  );
  if (terms.length === 0 || isHousekeeping(prose)) return false;
  const isFarm = countOf(terms) >= Math.max(MIN_LINKS_IN_FARM, links.length / 2);
  const isWovenIn =
    sizeOf([prose]) >= MIN_SENTENCE_WORDS && isForeign(prose) && !terms.every(({ anchor }) => isProperName(anchor));
  const isBareTrick = sizeOf([prose]) === 0 && (isUnreadable || trick === 'off-screen');
  return isFarm || isWovenIn || isBareTrick || terms.some(({ anchor }) => sells(anchor));
}
