/**
 * Recognises links that "act": requesting one has a side effect, such as deleting a record or signing out. Skipping a
 * page is safer than deleting one, but manuals and headlines use the same verbs. So the milder a verb is, the more
 * evidence it needs: an id, a token or a second verb.
 */

import { isNonce } from './guards.ts';
import { type Imperative, imperativeInName, imperativeInText, isImperativeLabel, isObject } from './imperatives.ts';
import { isId, isIdAt, namesSomething, type UrlParts, urlPartsOf } from './url-parts.ts';

const CHOOSES_ACTION =
  /^_?(action\d?|act|a|do|op|cmd|command|mode|task|method|func|route|r|aktion|accion|acao|azione)$/i;
/** The values of these parameters are what a visitor typed, or a page's name. */
const HOLDS_TOPIC = /^(title|name|word|term|keywords?|tag|topic|slug|category|filter|status|type|id)$/i;
const INTO_CART = /(^|\/)(cart|basket|wishlist)\/(add|change|update)(\/|$)/i;
/** `deleteBoat`, `del_boat` and `boat.delete` are a programmer's names. `del-mar` is a slug. */
const CODE_NAME = /[a-z][A-Z]|[a-z][_.][a-z]/;
/** Shorter verbs also start many names and headlines, so they are weak evidence. */
const MIN_DISTINCTIVE_VERB_LENGTH = 6;
/** A segment with more words than this, and no known object among them, is a slug. */
const MAX_WORDS_IN_ACTION_NAME = 3;

const isSevere = ({ effect }: Imperative): boolean => effect === 'leaving' || effect === 'destroying';
/** The verb stands alone or with a known object, so it is not part of a headline. */
const isClear = (phrase: Imperative | undefined): boolean => phrase !== undefined && phrase.object !== 'unknown';
const isDistinctive = (phrase: Imperative): boolean =>
  phrase.verb.length >= MIN_DISTINCTIVE_VERB_LENGTH && (phrase.startsWithVerb || isSevere(phrase));
const isForReading = ({ area, fileType }: UrlParts): boolean =>
  area === 'manual' || area === 'articles' || fileType === 'document';
const hasIdInPath = (segments: string[]): boolean => segments.some((_, index) => isIdAt(segments, index));

/** Whether the path segment at `index` names an action. `linkText` is the imperative in the link's text, if any. */
function segmentActs(parts: UrlParts, index: number, linkText: Imperative | undefined): boolean {
  const { segments, area, fileType, hasId, hasTarget, hasToken } = parts;
  const segment = segments[index] ?? '';
  // MediaWiki has `Special:UserLogout`.
  const phrase = imperativeInName(segment.slice(segment.lastIndexOf(':') + 1));
  if (!phrase) return false;
  if (hasToken) return true;
  const isLast = index === segments.length - 1;
  const isTopic = isForReading(parts);
  const hasIdAfter = isIdAt(segments, index + 1) && index + 2 >= segments.length - 1 && fileType !== 'document';
  const hasIdBefore = isLast && (isTopic ? isIdAt(segments, index - 1) : isId(segments[index - 1] ?? ''));
  const isAimed = hasIdAfter || (isLast && (hasId || (hasTarget && !isTopic)));

  if (phrase.object === 'unknown') {
    if (phrase.effect === 'doubtful' || phrase.words > MAX_WORDS_IN_ACTION_NAME) return false;
    const isCode = CODE_NAME.test(segment) || (isLast && fileType === 'script');
    if (area === 'admin' && (isCode || isDistinctive(phrase)))
      return isAimed || hasIdBefore || (isLast && isSevere(phrase));
    // In an article's URL, an id before the slug is not a record to act on.
    if (isCode) return isAimed || (hasIdBefore && !isTopic && phrase.words === 2);
    return !isTopic && phrase.words === 2 && isDistinctive(phrase) && (hasIdAfter || (isLast && hasId));
  }
  const idBeforeCounts =
    fileType === 'document' ? index > 1 && area !== 'manual' : phrase.object === 'none' || !isTopic;
  const hasRecord = isAimed || (hasIdBefore && idBeforeCounts);
  if (phrase.effect === 'doubtful') return hasRecord && (area === 'admin' || isClear(linkText));
  return hasRecord || actsWithoutRecord(parts, index, phrase, isClear(linkText));
}

/** Whether a clear verb in the path acts although the URL names no record, as `/logout` and `/cart/empty` do. */
function actsWithoutRecord(parts: UrlParts, index: number, phrase: Imperative, textAgrees: boolean): boolean {
  const { segments, area } = parts;
  if (phrase.effect === 'leaving') return area !== 'manual';
  if (isForReading(parts)) return false;
  if (phrase.effect === 'destroying') return true;
  // A URL such as /password/reset only shows a form.
  if (segments.some((each) => /password/i.test(each))) return false;
  if (area === 'admin') return true;
  if (index < segments.length - 1) return false;
  return isObject(segments[index - 1] ?? '') || (textAgrees && (index > 0 || phrase.object === 'known'));
}

function parameterActs(parts: UrlParts, parameter: [string, string]): boolean {
  const [name, value] = parameter;
  const { parameters, segments, area, hasToken } = parts;
  const hasRecord = parameters.some((other) => other !== parameter && namesSomething(other)) || hasIdInPath(segments);
  if (CHOOSES_ACTION.test(name)) {
    const phrase = imperativeInName(value);
    if (!phrase || phrase.effect === 'doubtful') return hasToken || (phrase !== undefined && hasRecord);
    return isSevere(phrase) || hasRecord || area === 'admin' || phrase.object === 'known';
  }
  const key = imperativeInName(name);
  if (key && (hasToken || (isClear(key) && isSevere(key)))) return true;
  if (key && key.effect !== 'doubtful' && (isClear(key) || isSevere(key))) {
    // `hide=1` and `reset=1` only change what is displayed, so 0 and 1 do not count as ids.
    if ((isId(value) && !/^[01]$/.test(value)) || (isClear(key) && area === 'admin' && value !== '0')) return true;
  }
  const phrase = HOLDS_TOPIC.test(name) || !namesSomething(parameter) ? undefined : imperativeInName(value);
  if (!phrase || !isClear(phrase) || phrase.effect === 'doubtful') return false;
  return parts.hasId || hasToken || (phrase.effect === 'leaving' && !isForReading(parts));
}

function urlActs(parts: UrlParts, text?: Imperative): boolean {
  const { segments, parameters, fileType } = parts;
  if (parameters.some((parameter) => parameterActs(parts, parameter))) return true;
  if (fileType === 'file') return false;
  if (!isForReading(parts) && INTO_CART.test(segments.join('/'))) return true;
  return segments.some((_, index) => segmentActs(parts, index, text));
}

function textActs(parts: UrlParts, phrase: Imperative): boolean {
  const { segments, area, fileType, hasId, hasTarget, hasToken } = parts;
  if (hasToken) return true;
  if (phrase.effect === 'leaving') {
    if (isClear(phrase)) return area !== 'manual' || hasId;
    // In "Log out anna" the extra words name the user or the site, unless the URL looks like an article's.
    const last = segments.at(-1) ?? '';
    const isArticle = hasId || isId(last) || /-.*-/.test(last) || last.replace('-', '').includes(phrase.verb);
    return !isArticle && !isForReading(parts);
  }
  const isTopic = isForReading(parts) || fileType === 'file';
  const hasRecord = hasId || (!isTopic && hasIdInPath(segments));
  if (area === 'admin')
    return phrase.effect === 'destroying' || (hasRecord && (isClear(phrase) || isDistinctive(phrase)));
  // “Delete boat” is a command, unless the URL has a slug, as an article's URL does.
  const isBrief =
    phrase.effect === 'destroying' && phrase.words === 2 && phrase.startsWithVerb && isDistinctive(phrase);
  if (isBrief && hasRecord && !isTopic && !segments.at(-1)?.includes('-')) return true;
  if (!isClear(phrase) || phrase.effect === 'doubtful') return false;
  return hasRecord || (phrase.effect === 'destroying' && hasTarget && !isTopic);
}

/** Whether requesting the link is likely to change something on the site. */
export function acts(url: URL, linkText = ''): boolean {
  const parts = urlPartsOf(url);
  const { parameters, fileType, hasToken, hasId, area } = parts;
  if (fileType !== 'file' && (parameters.some(isNonce) || (hasToken && (hasId || area === 'admin')))) return true;
  const phrase = imperativeInText(linkText);
  return urlActs(parts, phrase) || (phrase !== undefined && textActs(parts, phrase));
}

/** Whether a link's title, label or icon says that the link acts. `href` may still be relative. */
export function labelActs(href: string, label: string): boolean {
  // A quick exit for manuals, which have a title on every link, mostly to a fragment.
  if (href.includes('#') || !isImperativeLabel(label)) return false;
  const url = URL.parse(href, 'http://site.invalid/');
  const phrase = imperativeInText(label);
  return url !== null && phrase !== undefined && textActs(urlPartsOf(url), phrase);
}

/** Like `acts`, for a request that a page makes by itself. Such requests carry nonces even when they only read. */
export const namesAction = (url: URL): boolean => urlActs({ ...urlPartsOf(url), hasToken: false });

/**
 * Given one link with a side effect, whether all links to its URL have one. They do not if the URL is a record's own
 * page, such as /posts/7: a script sends "Delete" there with another method, and "Cancel" simply opens it.
 */
export function actsForAll(url: URL, linkText: string, isGuarded: boolean): boolean {
  const { segments, hasTarget } = urlPartsOf(url);
  const effect = imperativeInText(linkText)?.effect;
  if (effect === 'leaving') return segments.length > 0 || hasTarget;
  const isRecord = segments.length < 2 || isId(segments.at(-1) ?? '') || segments.at(-2)?.endsWith('s');
  return (isGuarded || effect === 'destroying') && (hasTarget || !isRecord);
}

const SIGNING_OUT = /(log|sign)[-_]?(out|off)\b|abmelden|deconnexion/i;

export function signsOut(href: string, text: string): boolean {
  const phrase = imperativeInText(text);
  return SIGNING_OUT.test(href) || (phrase?.effect === 'leaving' && phrase.object === 'none');
}
