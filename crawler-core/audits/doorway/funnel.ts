/** Pages of little but links or banners to one place. */

import type { Content } from '../../model/facts.ts';
import { type PageRecord, renderOf } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import type { Template } from '../../profile/template.ts';
import { readsAsKeywords, readsAsSpam } from '../../text/phrases/keywords.ts';
import { saysMoved } from '../../text/phrases/moved.ts';
import { isAtMost } from '../../text/words.ts';
import { isSameSite, siteKeyOf } from '../../urls/site.ts';

/** In words: a headline, a byline and a slogan or two. */
const LITTLE_TEXT = 40;
/** In words: “Buy now”. */
const BUTTON_TEXT = 2;
/** An honest page links to one address from a picture, a name and a button at most. */
const LEAST_LINKS = 4;
const LEAST_AREA = 0.5;

export interface Funnel {
  destination: string;
  /** The links' texts. */
  labels: string[];
  area?: number;
}

const hasLittleText = (content: Content, template: Template): boolean => isAtMost(template.prose(content), LITTLE_TEXT);

const withoutQuery = (url: string): string => url.replace(/\?.*/, '');

function largestGroup(links: Content['outside'], keyOf: (url: string) => string): Content['outside'] {
  const groups = new Map<string, Content['outside']>();
  for (const link of links) groups.set(keyOf(link[0]), [...(groups.get(keyOf(link[0])) ?? []), link]);
  return [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most), []);
}

/** Each link cites a document of its own by its title. */
function isReadingList(links: Content['outside']): boolean {
  const titles = links.map(([, text]) => text);
  const documents = new Set(links.map(([url]) => withoutQuery(url)));
  const isTitle = (text: string): boolean => !isAtMost([text], BUTTON_TEXT);
  return documents.size > links.length / 2 && titles.every(isTitle) && !readsAsKeywords(titles.join(', '));
}

export function funnelOf({ url, views, shown: { content } }: PageRecord, template: Template): Funnel | undefined {
  if (!content || content.outside.length === 0) return undefined;
  const isBare = hasLittleText(content, template);
  const prose = template.prose(content).join('\n');
  if (isBare ? saysMoved(prose) : !isAtMost([prose], 4 * LITTLE_TEXT) || !readsAsKeywords(prose)) return undefined;

  const links = content.outside.filter((link) => !isSameSite(link[0], url) && !template.isOnManyPages(link));
  const funnel = (group: Content['outside'], area?: number): Funnel | undefined =>
    group[0] && { destination: group[0][0], labels: group.map(([, text]) => text), area };
  const largest = renderOf(views)?.largestLink;
  if (largest && largest.share >= LEAST_AREA) {
    const banners = funnel(
      links.filter(([link]) => withoutQuery(link) === withoutQuery(largest.url)),
      largest.share,
    );
    if (banners) return banners;
  }
  const toOneAddress = largestGroup(links, (link) => link);
  if (toOneAddress.length >= Math.max(LEAST_LINKS, links.length / 2)) return funnel(toOneAddress);
  // A list of videos or releases also leads to one site, but it does not read like an advertisement.
  const toOneSite = largestGroup(links, (link) => (link.includes('?') ? withoutQuery(link) : siteKeyOf(link)));
  const labels = toOneSite.map(([, text]) => text).join(', ');
  const sells =
    (!isBare && !isReadingList(toOneSite)) ||
    readsAsSpam(labels) ||
    /[?&](aff\w*|ref|sub_?id|partner|pid)=/i.test(toOneSite[0]?.[0] ?? '');
  return sells && toOneSite.length >= Math.max(LEAST_LINKS, links.length / 2) ? funnel(toOneSite) : undefined;
}

/** Only a render shows how much of a page its links cover. One page is rendered for each site that bare pages link to. */
export function bannerHintsOf({ url, content }: PageRecord, site: SiteProfile): string[] {
  if (!content?.outside.length || !site.inScope(url) || !hasLittleText(content, site.templateOf(url))) return [];
  return content.outside.map(([link]) => `banner ${siteKeyOf(link)}`);
}
