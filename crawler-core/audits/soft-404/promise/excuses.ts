/** The honest reasons for a thin page. They need its links, so they are looked for only once it would be reported. */
import type { Content } from '../../../model/facts.ts';
import { isLoginUrl } from '../../../model/sight.ts';
import { is } from '../../../profile/link-graph.ts';
import { loadLinks, type StoredLink } from '../../../profile/links.ts';
import type { PageRecord } from '../../../profile/page-record.ts';
import { explainsShortness, saysMissing, saysThanks } from '../../../text/phrases/missing.ts';
import { saysMoved } from '../../../text/phrases/moved.ts';
import { readsAsSpam } from '../../../text/phrases/spam.ts';
import { soundsLikeWall } from '../../../text/phrases/walls.ts';
import { routeOf } from '../../../urls/shapes/section.ts';
import { decodePercent, isWebUrl } from '../../../urls/web-url.ts';
import type { Site } from '../../audit.ts';
import { hasPickingQuery, isHome, isSamePlace, liesUnder } from '../addresses.ts';
import { addressOf } from './address.ts';
import { isOwnMedia, MAX_CAPTION_WORDS, showsError } from './media.ts';
import { comesBackIn, isTelling, shareBack, stemsOf } from './names.ts';
import { textsOf } from './outline.ts';
import type { Reading } from './reader.ts';
import { shapeOf } from './shapes.ts';

const MEDIA = /^(img|image|source|video|audio|iframe|embed|object)$/;
/** A notice of a move has no more links than this. */
const MAX_ONWARD_LINKS = 2;
const MIN_CODE_ELEMENTS = 3;
const MIN_SHARE_OF_NAME = 0.8;
/** A table of contents has this share of links to pages below it. */
const MIN_SHARE_BELOW = 2 / 3;

export interface Charge {
  reading: Reading;
  names: string[];
  /** One of its names comes back on it. */
  isNamed: boolean;
  hasNotice: boolean;
  /** It has neither a title nor any of its names, among siblings that are texts. */
  isNameless: boolean;
  /** The id of a page with the same message. */
  twin: number | undefined;
}

type OwnLink = StoredLink & { address: string };

/** Whether the page is a notice of a move, a cross-reference or a table of contents. */
function leadsOn({ reading, names, isNamed, hasNotice }: Charge, links: OwnLink[], { graph }: Site): boolean {
  const { id, url } = reading.record;
  // A listing links to itself in other orders.
  const isSameList = (address: string): boolean => !hasPickingQuery(url) && isSamePlace(address, url);
  const onward = links.filter(({ address }) => !isHome(address) && !liesUnder(url, address) && !isSameList(address));
  if (onward.length === 0) return false;
  const isBelow = (link: OwnLink): boolean =>
    liesUnder(link.address, url) ||
    is(graph, link.url, 'outside') ||
    (graph.depth[link.url] ?? 0) > (graph.depth[id] ?? 0);
  // Suggestions never lie under a removed page's own address.
  const under = hasPickingQuery(url) ? 0 : onward.filter(({ address }) => liesUnder(address, url)).length;
  if ((isNamed && under > MAX_ONWARD_LINKS) || (!hasNotice && under === onward.length)) return true;
  if (onward.length > MAX_ONWARD_LINKS)
    return isNamed && !hasNotice && onward.filter(isBelow).length >= MIN_SHARE_BELOW * onward.length;
  const bearsName = ({ text, address }: OwnLink): boolean => {
    const stems = stemsOf([text, decodePercent(routeOf(address).path)]);
    return names.some((name) => isTelling(name) && shareBack(name, stems) >= MIN_SHARE_OF_NAME);
  };
  if (onward.some(bearsName)) return true;
  if (hasNotice) return false;
  const isItem = ({ address }: OwnLink): boolean => shapeOf(address) === shapeOf(url) || addressOf(address).isItem;
  const isReference = onward.length === 1 && isNamed && onward.every(isItem);
  return isReference || textsOf(reading.body.message).some(saysMoved);
}

/** Returns the links in the page's own text and lists, one for each target. */
async function ownLinksOf({ record, body }: Reading, links: StoredLink[], { store }: Site): Promise<OwnLink[]> {
  const written = textsOf([...body.message, ...body.entries]);
  const isOwn = ({ element, text, url, malformed }: StoredLink): boolean =>
    element === 'a' && !malformed && url !== record.id && text !== '' && written.some((each) => each.includes(text));
  const own = new Map(links.filter(isOwn).map((link) => [link.url, link]));
  const visits = await store.get('visits', [...own.keys()]);
  return visits.flatMap(({ id, url: address }) => {
    const link = own.get(id);
    return link && isWebUrl(address) ? { ...link, address } : [];
  });
}

/** Whether its content is a picture, a player or a form. A notice may have a picture too, and so may each suggestion. */
async function hasOwnMedia(charge: Charge, links: StoredLink[], site: Site): Promise<boolean> {
  const { reading, names, isNamed, isNameless, twin } = charge;
  const { graph } = site;
  const { outline, body } = reading;
  if (!isNamed && body.words > MAX_CAPTION_WORDS) return false;
  if (outline.content.tags.some(([tag]) => tag === 'canvas' || tag === 'textarea')) return true;
  if (body.entries.length > MAX_ONWARD_LINKS) return false;
  const ofTwin = twin === undefined ? undefined : graph.links.of(graph.end[twin] ?? twin);
  const isOwn = ({ element, url, text }: StoredLink): boolean =>
    MEDIA.test(element) && isOwnMedia(url, site) && !saysMissing(text) && !ofTwin?.includes(url);
  // A system that gives each item a title gives one to a picture too.
  const isAnonymous = ({ element, text }: StoredLink): boolean =>
    isNameless && element === 'img' && names.every((name) => shareBack(name, stemsOf([text])) < MIN_SHARE_OF_NAME);
  for (const link of links) if (isOwn(link) && !isAnonymous(link) && !(await showsError(link.url, site))) return true;
  return false;
}

/** Whether it says that it is for members, sold out, still to be written, or the end of a form. */
function explainsItself({ reading, isNamed }: Charge, links: OwnLink[]): boolean {
  const { outline, body, siblings, record } = reading;
  const message = textsOf(body.message);
  const thanks = addressOf(record.url).isItem ? [outline.headline] : [outline.headline, ...message];
  if (!record.visit.redirect && thanks.some(saysThanks)) return true;
  const asksToLogIn = links.some(({ address }) => isLoginUrl(address)) || message.some(soundsLikeWall);
  return (isNamed || !siblings) && (asksToLogIn || message.some(explainsShortness));
}

/** The entries of a reference manual are terse, share their sentences and speak of what is missing or removed. */
const documentsCode = ({ tags }: Content): boolean =>
  tags.some(([tag, count]) => tag === 'code' && count >= MIN_CODE_ELEMENTS);

/** Such an entry would be excused in the end, and a large manual has thousands, so they are not read at all. */
export function isTitledEntry({ url, target, shown: { content } }: PageRecord): boolean {
  if (!content || target.finalUrl !== url || !documentsCode(content)) return false;
  return comesBackIn(addressOf(url).name, [content.title]);
}

export async function isExcused(charge: Charge, site: Site): Promise<boolean> {
  const { reading, hasNotice } = charge;
  if (charge.isNamed && documentsCode(reading.outline.content)) return true;
  // A login form in a page's place hides the page, or copies another site's.
  if (
    !hasNotice &&
    reading.outline.content.hasPasswordField &&
    !site.homeOf(reading.record.url)?.content?.hasPasswordField
  )
    return true;
  // Spam in a page's place is a hack, and has a kind of its own.
  if (!hasNotice && readsAsSpam(textsOf(reading.body.message).join('\n'))) return true;
  const links: StoredLink[] = [];
  for await (const lists of loadLinks(site.store, [reading.record.target.end.id]))
    links.push(...(lists[0]?.links ?? []));
  const own = await ownLinksOf(reading, links, site);
  if (leadsOn(charge, own, site)) return true;
  return !hasNotice && (explainsItself(charge, own) || (await hasOwnMedia(charge, links, site)));
}
