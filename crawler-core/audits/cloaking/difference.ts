/** Decides whether two views of a page differ materially. One pair proves nothing: see `candidates.ts`. */

import { allText, type Content } from '../../model/facts.ts';
import { isSuccess } from '../../model/head.ts';
import { IDENTITIES, isGooglebot, isRobot } from '../../model/identity.ts';
import type { Audience, CloakingTrick } from '../../model/report.ts';
import { isGone } from '../../model/sight.ts';
import { coverOf, exitOf, firstUrlOf, lastStatusOf, lastUrlOf, type StoredView } from '../../model/views.ts';
import type { Template } from '../../profile/template.ts';
import { blamesVisit, saysMissing } from '../../text/phrases/missing.ts';
import { readsAsSpam, spamTermsIn } from '../../text/phrases/spam.ts';
import { soundsLikeWall } from '../../text/phrases/walls.ts';
import { stuffedShareOf } from '../../text/stuffing.ts';
import { isAtMost, pairsOf, shareIn, sizeOf, wordsOf } from '../../text/words.ts';
import { isSameSite } from '../../urls/site.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import { memoizeWeakly } from '../../util/memoize.ts';
import { givesOrders } from '../hidden-text/orders.ts';

/** A text was swapped if under this share of word pairs is kept, both ways. A new intro or layout keeps far more. */
export const SWAPPED_SHARE = 0.35;
/** A mirror keeps at least this share. */
const MIRROR_SHARE = 0.7;
/** A page with fewer word pairs has too little text to compare. */
const MIN_WORD_PAIRS = 12;
/** This share of the added words must be spam terms, since one term in a long honest passage is chance. */
const SPAM_DENSITY = 0.02;
const MIN_WOVEN_TERMS = 2;
/** A consent form, or a teaser with its prompt, is no longer than this. */
const MAX_WALL_WORDS = 200;
/** A page with more words than this has content of its own, and is no error message in words that we do not know. */
const MAX_MESSAGE_WORDS = 40;
/** A notice that turns an AI crawler away names it, in words that most languages share. */
const NAMES_ROBOTS =
  /\b(AI|KI|IA|LLMs?)\b|ИИ|GPT|\b([Rr]o)?[Bb]ots?\b|[Cc]rawl|[Ss]crap[ei]|[Aa]utomat|[Ll]i[cz]en[cszç]|робот|爬虫|クローラ/;
/** An AI crawler may be shown a link to the site's licence, and one to its terms. */
const MAX_LINKS_FOR_AI = 2;

/** A page about an app sends each phone straight to its store. */
const APP_STORE = /^https?:\/\/((apps|itunes)\.apple|play\.google)\.com\/|^(itms-appss?|market):/;

/** Cached, because each view is compared with several others. */
const allPairsOf = memoizeWeakly((content: Content) => pairsOf(allText(content)));

/** The share of a page's main text that also appears anywhere in another view. */
export function shareKept(content: Content, inOther: Content, template: Template): number {
  const prose = template.prose(content);
  const blocks = new Set(allText(inOther));
  if (prose.every((text) => blocks.has(text))) return 1;
  const pairs = pairsOf(prose);
  return pairs.size < MIN_WORD_PAIRS ? 1 : shareIn(pairs, allPairsOf(inOther));
}

/** The passages of `other` that `ordinary` does not have, even when split differently. */
export function passagesOnlyIn(other: Content, ordinary: Content): string[] {
  const blocks = new Set(allText(ordinary));
  const candidates = allText(other).filter((text) => !blocks.has(text));
  if (candidates.length === 0) return [];
  const pairs = allPairsOf(ordinary);
  return candidates.filter((text) => wordsOf(text).length < 2 || shareIn(pairsOf([text]), pairs) < 0.5);
}

export function linksOnlyIn(other: StoredView, ordinary: StoredView): string[] {
  const known = new Set(ordinary.content?.outside.map(([url]) => url.split('?', 1)[0]));
  const added = (other.content?.outside ?? []).map(([url]) => url).filter((url) => !known.has(url.split('?', 1)[0]));
  return [...new Set(added)].filter((url) => !isSameSite(url, firstUrlOf(other)));
}

const everything = (content: Content): string[] => [content.title, content.description, ...allText(content)];

/** Whether a whole page advertises a trade that the `usual` pages do not. */
export const isSpamPage = (content: Content, usual: (Content | undefined)[]): boolean =>
  readsAsSpam(everything(content).join('\n'), usual.flatMap((page) => (page ? everything(page) : [])).join('\n'));

/** Whether spam was woven into the page's own sentences, where no passage stands out as new. */
function hasWovenSpam(other: Content, ordinary: Content): boolean {
  const blocks = new Set(allText(ordinary));
  const changed = other.blocks.flatMap(([text, role]) => (role === 'text' && !blocks.has(text) ? text : []));
  const terms = new Set(spamTermsIn(changed.join('\n')));
  if (terms.size < MIN_WOVEN_TERMS || shareIn(pairsOf(changed), allPairsOf(ordinary)) < MIRROR_SHARE) return false;
  const usual = new Set(spamTermsIn(everything(ordinary).join('\n')));
  return [...terms].filter((term) => !usual.has(term)).length >= MIN_WOVEN_TERMS;
}

export function addsSpam(other: Content, ordinary: Content): boolean {
  if (hasWovenSpam(other, ordinary)) return true;
  const head = [other.title, other.description].filter(
    (text) => text !== ordinary.title && text !== ordinary.description,
  );
  const added = [...passagesOnlyIn(other, ordinary), ...head];
  const terms = spamTermsIn(added.join('\n'));
  if (terms.length < 2) return false;
  const usual = new Set(spamTermsIn(everything(ordinary).join('\n')));
  return terms.filter((term) => !usual.has(term)).length >= Math.max(2, SPAM_DENSITY * sizeOf(added));
}

function isSwapped(other: Content, ordinary: Content, template: Template): boolean {
  return shareKept(ordinary, other, template) < SWAPPED_SHARE && shareKept(other, ordinary, template) < SWAPPED_SHARE;
}

/** Whether a page, however brief, has spam in place of the other's text. A teaser keeps the start of that text. */
const isSpamInstead = (content: Content, other: Content, template: Template): boolean =>
  shareKept(other, content, template) < SWAPPED_SHARE &&
  shareIn(pairsOf(template.prose(content)), allPairsOf(other)) < SWAPPED_SHARE &&
  addsSpam(content, other);

/** Whether this side has a prompt for consent or a subscription that the other side lacks. */
function isWall(content: Content, other: Content, template: Template): boolean {
  if (!isAtMost(template.prose(content), MAX_WALL_WORDS)) return false;
  const own = new Set(template.main(content).map(([text]) => text));
  const prompts = passagesOnlyIn(content, other).filter((text) => own.has(text));
  // A login box that most pages have beside their text keeps nobody out.
  const hasLoginBoxes = template.pages.filter((page) => page.hasPasswordField).length > template.pages.length / 2;
  const isBesideText =
    hasLoginBoxes && template.pages.length > 1 && !isAtMost(template.prose(content), MAX_MESSAGE_WORDS);
  return (content.hasPasswordField && !other.hasPasswordField && !isBesideText) || prompts.some(soundsLikeWall);
}

function hasOtherTitle(other: Content, ordinary: Content): boolean {
  if (other.title === ordinary.title) return false;
  const known = new Set(everything(ordinary).flatMap(wordsOf));
  const usual = new Set(wordsOf(ordinary.title));
  const fresh = wordsOf(other.title).filter((word) => !known.has(word));
  return fresh.length >= 2 && fresh.length >= 0.5 * wordsOf(other.title).filter((word) => !usual.has(word)).length;
}

function hasOtherCanonical({ canonical }: Content, ordinary: Content, url: string): boolean {
  const place = (address: string): string => address.replace(/^https?:\/\/(www\.)?|\/?(\?.*)?$/g, '');
  return canonical !== null && ![url, ordinary.canonical ?? url].some((usual) => place(usual) === place(canonical));
}

/** Whether a redirect leads to the same page on a site for phones, or on the site's new domain. */
function isMirror(other: StoredView, ordinary: StoredView, template: Template): boolean {
  const from = firstUrlOf(other);
  const to = lastUrlOf(other);
  if (other.content && ordinary.content) {
    const prose = template.prose(other.content);
    // A front page may have nothing but links.
    const theirs = isAtMost(prose, 2) ? allText(other.content) : prose;
    const ours = allText(ordinary.content);
    return shareIn(pairsOf(theirs), pairsOf(ours)) >= MIRROR_SHARE && !isAtMost(theirs, 2);
  }
  // The target was not requested, so only its URL can be compared.
  return isWebUrl(to) && new URL(from).pathname !== '/' && new URL(to).pathname === new URL(from).pathname;
}

/** Whether a phone is sent to an app's store, or straight to where a short page tells the others to click. */
function takesShortcut(other: StoredView, { content }: StoredView, template: Template): boolean {
  const exit = other.hops.find(({ url }) => !isSameSite(url, firstUrlOf(other)))?.url ?? '';
  if (APP_STORE.test(exit)) return true;
  if (!content || !isAtMost(template.prose(content), MAX_WALL_WORDS) || isSpamPage(content, [])) return false;
  return content.outside.some(([url]) => url === exit);
}

function countUnusualLinks(other: StoredView, ordinary: StoredView, template: Template): number {
  const added = new Set(linksOnlyIn(other, ordinary));
  return (other.content?.outside ?? []).filter((link) => added.has(link[0]) && !template.isUsualLink(link)).length;
}

function leadsAway(other: StoredView, ordinary: StoredView, template: Template): boolean {
  const isAway = (action: string): boolean => isWebUrl(action) && !isSameSite(action, firstUrlOf(other));
  // A robot's refusal may link to the site's terms. A lure's link may be on other hacked pages too.
  const hasOwnLink = isRobot(other.audience)
    ? countUnusualLinks(other, ordinary, template) > 0
    : linksOnlyIn(other, ordinary).some((url) => !template.isOnManyPages([url, '']));
  return hasOwnLink || other.content?.forms.some(({ action }) => isAway(action)) === true;
}

/** An advertisement may be as short as a refusal and speak of members, but it has another title and links of its own. */
function advertises(other: StoredView, ordinary: StoredView, template: Template): boolean {
  const { content: theirs } = other;
  const { content: ours } = ordinary;
  return Boolean(theirs && ours && hasOtherTitle(theirs, ours)) && leadsAway(other, ordinary, template);
}

/** Whether the page made way for a line or two that send the reader to another site, and not to an app or a browser. */
function isLure(other: StoredView, ordinary: StoredView, template: Template): boolean {
  const { content: theirs } = other;
  const { content: ours } = ordinary;
  if (!theirs || !ours || isRobot(other.audience) || theirs.outside.some(([url]) => APP_STORE.test(url))) return false;
  // A layout for phones keeps the title. So does a script that replaces the body.
  const isReplaced =
    other.rendered && ordinary.rendered && !allText(theirs).some((text) => allText(ours).includes(text));
  if ((theirs.title === ours.title && !isReplaced) || allText(theirs).some(blamesVisit)) return false;
  return shareKept(ours, theirs, template) < SWAPPED_SHARE && leadsAway(other, ordinary, template);
}

/** Whether a script takes spam out of the title, so that only the index keeps it. */
const hidesSpamTitle = (rendered: Content, served: Content): boolean =>
  readsAsSpam(served.title, [rendered.title, ...allText(rendered)].join('\n'));

/** Finds the differences that only make sense as a message to a search engine. */
function robotTrick(other: StoredView, ordinary: StoredView, template: Template): CloakingTrick | undefined {
  const { content: theirs } = other;
  const { content: ours } = ordinary;
  if (!theirs || !ours) return undefined;
  if (hasOtherCanonical(theirs, ours, lastUrlOf(other))) return 'swapped-canonical';
  if (hasOtherTitle(theirs, ours)) return 'swapped-title';
  if (stuffedShareOf(passagesOnlyIn(theirs, ours))) return 'injected-text';
  // Two renders are too few to tell one more link from an advertisement that a script drew.
  if (other.rendered) return undefined;
  return countUnusualLinks(other, ordinary, template) > 0 ? 'injected-links' : undefined;
}

/** Text without markup is read as one long block, in which an added passage would not stand out. */
function bySentence(content: Content): Content {
  const sentences = allText(content).flatMap((text) => text.split(/(?<=[.!?。]) /));
  return { ...content, blocks: sentences.map((text) => [text, 'text']) };
}

/** A site may refuse an AI crawler, send it to buy a licence, or give it the page in another form. */
function aiCrawlerTrick(other: StoredView, ordinary: StoredView, template: Template): CloakingTrick | undefined {
  const { content: theirs } = other;
  const { content: ours } = ordinary;
  if (!theirs || exitOf(ordinary) || !isSuccess(lastStatusOf(other) ?? 0)) return undefined;
  if (exitOf(other)) return isSpamPage(theirs, [ours]) ? 'redirect' : undefined;
  if (isGone(lastStatusOf(ordinary))) return isSpamPage(theirs, [ours]) ? 'missing-for-people' : undefined;
  if (!ours || ours === theirs) return undefined;
  const isHtml = theirs.tags.some(([tag]) => tag === 'title');
  const swapped = isSwapped(theirs, ours, template);
  if (addsSpam(isHtml ? theirs : bySentence(theirs), ours)) return swapped ? 'swapped-text' : 'injected-text';
  if (!isHtml || template.isEmpty(ours) || isWall(ours, theirs, template)) return undefined;
  // A refusal may give orders too, but it has a title of its own.
  if ((!swapped || theirs.title === ours.title) && passagesOnlyIn(theirs, ours).some(givesOrders))
    return swapped ? 'swapped-text' : 'injected-text';
  const prose = template.prose(theirs);
  const mayRefuse = isAtMost(prose, MAX_WALL_WORDS) && NAMES_ROBOTS.test([theirs.title, ...prose].join('\n'));
  const isMessage = isAtMost(prose, MAX_MESSAGE_WORDS) && !leadsAway(other, ordinary, template);
  if (swapped) return mayRefuse || isMessage ? undefined : 'swapped-text';
  return countUnusualLinks(other, ordinary, template) > MAX_LINKS_FOR_AI ? 'injected-links' : undefined;
}

/** An app that draws its own "not found" for people rightly gives robots a 404, so people must get a real text. */
function isRealPage(view: StoredView, template: Template): boolean {
  if (!view.content || view.rendered || view.hops.length > 1 || !isSuccess(lastStatusOf(view) ?? 0)) return false;
  const prose = template.prose(view.content);
  return !isAtMost(prose, MAX_MESSAGE_WORDS) && ![view.content.title, ...prose.slice(0, 2)].some(saysMissing);
}

export function differenceOf(
  other: StoredView,
  ordinary: StoredView,
  audience: Audience,
  template: Template,
): CloakingTrick | undefined {
  if (audience === 'gptbot') return aiCrawlerTrick(other, ordinary, template);
  const theirExit = exitOf(other);
  const ourExit = exitOf(ordinary);
  if (theirExit || ourExit) {
    if (theirExit && isMirror(other, ordinary, template)) return undefined;
    if (IDENTITIES[audience].phone && takesShortcut(other, ordinary, template)) return undefined;
    // The side that was not redirected must have got the page. An error there is a refusal, not cloaking.
    const notRedirected = theirExit ? ordinary : other;
    return !(theirExit && ourExit) && isSuccess(lastStatusOf(notRedirected) ?? 0) ? 'redirect' : undefined;
  }
  const theirs = other.content;
  const ours = ordinary.content;
  if (isGone(lastStatusOf(other))) {
    // Sites turn the other robots away as they please, and some answer 404 to any parameter that they do not know.
    const isTelling = isGooglebot(audience) && !other.pastCache && !other.rendered;
    return isTelling && isRealPage(ordinary, template) ? 'missing-for-robots' : undefined;
  }
  if (!theirs || !isSuccess(lastStatusOf(other) ?? 0)) return undefined;
  if (isGone(lastStatusOf(ordinary))) {
    return isRobot(audience) && !template.isEmpty(theirs) ? 'missing-for-people' : undefined;
  }
  if (coverOf(other) && !(other.rendered ? ordinary.coveredBy : coverOf(ordinary))) return 'covered';
  if (!ours || ours === theirs) return undefined;

  const swapped = isSwapped(theirs, ours, template);
  if (addsSpam(theirs, ours)) return swapped ? 'swapped-text' : 'injected-text';
  if (isSpamInstead(ours, theirs, template)) return 'swapped-text';
  if (other.rendered && !ordinary.rendered && hidesSpamTitle(theirs, ours)) return 'swapped-title';
  // Prerendering gives robots what scripts give people.
  if (template.isEmpty(ours) || isWall(ours, theirs, template)) return undefined;
  if (isWall(theirs, ours, template) && !advertises(other, ordinary, template)) return undefined;
  // A sticky A/B test honestly gives new visitors another text than the crawl's own.
  if (swapped || isLure(other, ordinary, template)) return audience === 'newcomer' ? undefined : 'swapped-text';
  return isRobot(audience) ? robotTrick(other, ordinary, template) : undefined;
}
