// Finds pages that are little but links or banners to one place.
import type { Content } from '../../model/facts.ts';
import { type PageRecord, renderOf } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { type Template, textsWithRole } from '../../profile/template.ts';
import { saysMoved } from '../../text/phrases/moved.ts';
import { readsAsSpam } from '../../text/phrases/spam.ts';
import { readsAsKeywords, stuffedShareOf } from '../../text/stuffing.ts';
import { isAtMost } from '../../text/words.ts';
import { isSameSite, siteKeyOf } from '../../urls/site.ts';
import { groupBy } from '../../util/group-by.ts';
import { areForeign, listsQueries, repeatedTitleWordsOf } from './title.ts';

/** A bare page has a headline, a byline and a slogan or two. */
const MAX_WORDS = { barePage: 40, keywordStub: 60, keywordPage: 160 };
/** An honest page links to one address from a picture, a name and a button at most. */
const MIN_LINKS = 4;
/** Planted pages may share a block or two with each other. */
const MIN_TEMPLATE_BLOCKS = 3;
/** A site's index has many more. */
const MAX_LINKS_INTO_SITE = 2;
const MIN_INDEX_ENTRIES = 8;
const USUAL_LINK = { articles: 3, share: 0.75 };
const MIN_BANNER_AREA = 0.5;
const AFFILIATE_PARAMETER = /[?&](aff\w*|ref|sub_?id|partner|pid)=/i;

type Links = Content['outside'];

const hasLittleText = (content: Content, template: Template): boolean =>
  isAtMost(template.prose(content), MAX_WORDS.barePage);

const withoutQuery = (url: string): string => url.replace(/\?.*/, '');

const largestGroup = (links: Links, keyOf: (url: string) => string): Links =>
  [...groupBy(links, ([url]) => keyOf(url)).values()].sort((a, b) => b.length - a.length)[0] ?? [];

/** Whether the links lead to different documents, each under its own name, as in an index or a reading list. */
function isIndex(links: Links): boolean {
  const names = links.map(([, text]) => text);
  const documents = new Set(links.map(([url]) => withoutQuery(url)));
  const differing = Math.min(documents.size, new Set(names).size);
  // The entries of a long index may all repeat their project’s name.
  return differing > links.length / 2 && (differing >= MIN_INDEX_ENTRIES || !readsAsKeywords(names.join(', ')));
}

export function isBareKeywordPage(content: Content, template: Template): boolean {
  const prose = template.prose(content);
  return isAtMost(prose, MAX_WORDS.keywordStub) && readsAsKeywords(prose.join('\n')) && !saysMoved(prose.join('\n'));
}

function hasOneWayOut(content: Content, outside: Links, template: Template): boolean {
  const ownLinks = textsWithRole(template.main(content), 'link').length;
  return (
    new Set(outside.map(([link]) => siteKeyOf(link))).size === 1 && ownLinks <= outside.length + MAX_LINKS_INTO_SITE
  );
}

/** Whether the site's articles link to that site too, as they do to the source or the editor of each. */
function isLinkedByArticles([url]: Links[number], template: Template): boolean {
  const articles = template.pages.filter((page) => !isAtMost(template.prose(page), MAX_WORDS.keywordPage));
  const linking = articles.filter(({ outside }) => outside.some(([link]) => siteKeyOf(link) === siteKeyOf(url)));
  return linking.length >= Math.max(USUAL_LINK.articles, USUAL_LINK.share * articles.length);
}

const hasTemplate = (page: Content, template: Template): boolean =>
  page.blocks.length - template.main(page).length >= MIN_TEMPLATE_BLOCKS;

/** Whether the page has nothing of the template that most of the site has. */
export const lacksTemplate = (content: Content, template: Template): boolean =>
  !hasTemplate(content, template) &&
  template.pages.filter((page) => hasTemplate(page, template)).length > template.pages.length / 2;

/** A page that was planted has nothing of the site around it, and speaks of a trade or of keywords that the site does not. */
function isWrittenToRank(content: Content, template: Template, isBare: boolean): boolean {
  const prose = template.prose(content);
  if ((isBare && prose.some((text) => listsQueries(content.title, text))) || stuffedShareOf(prose)) return true;
  if (!lacksTemplate(content, template))
    return (
      isAtMost(prose, MAX_WORDS.keywordStub) && areForeign(repeatedTitleWordsOf(content, template), content, template)
    );
  const others = template.pages.filter((page) => hasTemplate(page, template));
  const text = [content.title, ...prose].join('\n');
  return (isBare && readsAsKeywords(text)) || readsAsSpam(text, others.map(({ title }) => title).join('\n'));
}

/** Returns the page’s links to one address or one site, if they are most of its links and look like advertising. */
function dominantLinks(links: Links, isBare: boolean): Links {
  const minLinks = Math.max(MIN_LINKS, links.length / 2);
  const toOneAddress = largestGroup(links, (link) => link);
  if (toOneAddress.length >= minLinks) return toOneAddress;
  // A list of videos or releases also leads to one site, but it does not read like an advertisement.
  const toOneSite = largestGroup(links, (link) => (link.includes('?') ? withoutQuery(link) : siteKeyOf(link)));
  const sells =
    (!isBare && !isIndex(toOneSite)) ||
    readsAsSpam(toOneSite.map(([, text]) => text).join(', ')) ||
    AFFILIATE_PARAMETER.test(toOneSite[0]?.[0] ?? '');
  return sells && toOneSite.length >= minLinks ? toOneSite : [];
}

/** Returns the links that make the page a funnel and, for banners, the share of the page that they cover. */
export function funnelOf(record: PageRecord, template: Template): { links: Links; area?: number } | undefined {
  const { content } = record.shown;
  if (!content || content.outside.length === 0) return undefined;
  // An article that a script replaces with advertising is cloaked.
  if (record.content && !isAtMost(template.prose(record.content), MAX_WORDS.keywordPage)) return undefined;
  const links = content.outside.filter((link) => !template.isOnManyPages(link) && !isSameSite(link[0], record.url));
  if (links.length === 0) return undefined;
  const isBare = hasLittleText(content, template);
  const prose = template.prose(content).join('\n');
  if (isBare ? saysMoved(prose) : !isAtMost([prose], MAX_WORDS.keywordPage)) return undefined;

  // A page that is written to rank needs only one way out.
  const isStub = hasOneWayOut(content, links, template) && isWrittenToRank(content, template, isBare);
  if (isStub && !links.some((link) => isLinkedByArticles(link, template))) return { links };
  if (!isBare && !readsAsKeywords(prose)) return undefined;
  const largest = renderOf(record.views)?.largestLink;
  if (largest && largest.share >= MIN_BANNER_AREA) {
    const banners = links.filter(([link]) => withoutQuery(link) === withoutQuery(largest.url));
    if (banners.length > 0) return { links: banners, area: largest.share };
  }
  return { links: dominantLinks(links, isBare) };
}

/** Only a render shows how much of a page its links cover. One page is rendered for each site that bare pages link to. */
export function bannerHintsOf({ url, content }: PageRecord, site: SiteProfile): string[] {
  if (!content?.outside.length || !site.inScope(url) || !hasLittleText(content, site.templateOf(url))) return [];
  return content.outside.map(([link]) => `banner ${siteKeyOf(link)}`);
}
