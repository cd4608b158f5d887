/**
 * Links that change something when they are followed. Skipping a page costs less than deleting one, but manuals and
 * headlines use the same verbs. So the milder a verb is, the more must stand beside it: an id, a token, a second verb.
 */

import { isNonce } from './guards.ts';
import { isObject, mayBeImperative, type Order, orderInName, orderInText } from './imperatives.ts';
import { type Address, addressOf, isId, isIdAt, namesSomething } from './url-parts.ts';

const CHOOSES_ACTION =
  /^_?(action\d?|act|a|do|op|cmd|command|mode|task|method|func|route|r|aktion|accion|acao|azione)$/i;
/** Their values are what a visitor typed, or a page's name. */
const HOLDS_TOPIC = /^(title|name|word|term|keywords?|tag|topic|slug|category|filter|status|type|id)$/i;
const INTO_CART = /(^|\/)(cart|basket|wishlist)\/(add|change|update)(\/|$)/i;
/** `deleteBoat`, `del_boat` and `boat.delete` are a programmer's names. `del-mar` is a slug. */
const CODE_NAME = /[a-z][A-Z]|[a-z][_.][a-z]/;
/** Shorter verbs begin too many names and headlines. */
const LEAST_TELLING_VERB = 6;

const isGrave = ({ force }: Order): boolean => force === 'leaving' || force === 'destroying';
const isPlain = (order: Order | undefined): boolean => order !== undefined && order.object !== 'unknown';
const isTelling = (order: Order): boolean => order.verb.length >= LEAST_TELLING_VERB && (order.leads || isGrave(order));
const isForReading = ({ place, ending }: Address): boolean =>
  place === 'manual' || place === 'articles' || ending === 'document';

function segmentActs(address: Address, index: number, text: Order | undefined): boolean {
  const { segments, place, ending, hasId, hasTarget, hasToken } = address;
  const segment = segments[index] ?? '';
  // MediaWiki has `Special:UserLogout`.
  const order = orderInName(segment.slice(segment.lastIndexOf(':') + 1));
  if (!order) return false;
  const isLast = index === segments.length - 1;
  const isTopic = isForReading(address);
  const hasNext = isIdAt(segments, index + 1) && index + 2 >= segments.length - 1 && ending !== 'document';
  const hasPrevious = isLast && (isTopic ? isIdAt(segments, index - 1) : isId(segments[index - 1] ?? ''));
  const isAimed = hasNext || (isLast && (hasId || (hasTarget && !isTopic)));
  if (hasToken) return true;
  if (order.object === 'unknown') {
    if (order.force === 'doubtful' || order.words > 3) return false;
    const isCode = CODE_NAME.test(segment) || (isLast && ending === 'script');
    if (place === 'own' && (isCode || isTelling(order))) return isAimed || hasPrevious || (isLast && isGrave(order));
    // An id before a slug is an article's.
    if (isCode) return isAimed || (hasPrevious && !isTopic && order.words === 2);
    return !isTopic && order.words === 2 && isTelling(order) && (hasNext || (isLast && hasId));
  }
  const hasRecord =
    isAimed ||
    (hasPrevious && (ending === 'document' ? index > 1 && place !== 'manual' : order.object === 'none' || !isTopic));
  if (order.force === 'doubtful') return hasRecord && (place === 'own' || isPlain(text));
  if (hasRecord) return true;
  if (order.force === 'leaving') return place !== 'manual';
  if (isTopic) return false;
  if (order.force === 'destroying') return true;
  // A forgotten password is reset by a form.
  if (segments.some((each) => /password/i.test(each))) return false;
  if (place === 'own') return true;
  return isLast && (isObject(segments[index - 1] ?? '') || (isPlain(text) && (index > 0 || order.object === 'known')));
}

function parameterActs(address: Address, parameter: [string, string]): boolean {
  const [name, value] = parameter;
  const { parameters, segments, place, hasToken } = address;
  const hasRecord =
    parameters.some((other) => other !== parameter && namesSomething(other)) ||
    segments.some((_, index) => isIdAt(segments, index));
  if (CHOOSES_ACTION.test(name)) {
    const order = orderInName(value);
    if (!order || order.force === 'doubtful') return hasToken || (order !== undefined && hasRecord);
    return isGrave(order) || hasRecord || place === 'own' || order.object === 'known';
  }
  const key = orderInName(name);
  if (key && (hasToken || (isPlain(key) && isGrave(key)))) return true;
  if (key && key.force !== 'doubtful' && (isPlain(key) || isGrave(key))) {
    // `hide=1` and `reset=1` are switches of a view.
    if ((isId(value) && !/^[01]$/.test(value)) || (isPlain(key) && place === 'own' && value !== '0')) return true;
  }
  const order = HOLDS_TOPIC.test(name) || !namesSomething(parameter) ? undefined : orderInName(value);
  if (!order || !isPlain(order) || order.force === 'doubtful') return false;
  return address.hasId || hasToken || (order.force === 'leaving' && !isForReading(address));
}

function addressActs(address: Address, text?: Order): boolean {
  const { segments, parameters, ending } = address;
  if (parameters.some((parameter) => parameterActs(address, parameter))) return true;
  if (ending === 'file') return false;
  if (!isForReading(address) && INTO_CART.test(segments.join('/'))) return true;
  return segments.some((_, index) => segmentActs(address, index, text));
}

function textActs(address: Address, order: Order): boolean {
  const { segments, place, ending, hasId, hasTarget, hasToken } = address;
  if (hasToken) return true;
  if (order.force === 'leaving') {
    if (isPlain(order)) return place !== 'manual' || hasId;
    // Further words name the user or the site, unless the address is an article's.
    const last = segments.at(-1) ?? '';
    return !(
      hasId ||
      isId(last) ||
      /-.*-/.test(last) ||
      last.replace('-', '').includes(order.verb) ||
      isForReading(address)
    );
  }
  const isTopic = isForReading(address) || ending === 'file';
  const hasRecord = hasId || (!isTopic && segments.some((_, index) => isIdAt(segments, index)));
  if (place === 'own') return order.force === 'destroying' || (hasRecord && (isPlain(order) || isTelling(order)));
  // “Delete boat” is an order, unless the address has a slug, as an article's does.
  const isBrief = order.force === 'destroying' && order.words === 2 && order.leads && isTelling(order);
  if (isBrief && hasRecord && !isTopic && !segments.at(-1)?.includes('-')) return true;
  if (!isPlain(order) || order.force === 'doubtful') return false;
  return hasRecord || (order.force === 'destroying' && hasTarget && !isTopic);
}

export function acts(url: URL, linkText = ''): boolean {
  const address = addressOf(url);
  const { parameters, ending, hasToken, hasId, place } = address;
  if (ending !== 'file' && (parameters.some(isNonce) || (hasToken && (hasId || place === 'own')))) return true;
  const order = orderInText(linkText);
  return addressActs(address, order) || (order !== undefined && textActs(address, order));
}

/** For a link's title, label or icon, while its address is still as written. */
export function labelActs(href: string, label: string): boolean {
  // Manuals have a title on every link. Most name a place on a page, or are no order by their first or last word.
  if (href.includes('#') || !mayBeImperative(label)) return false;
  const url = URL.parse(href, 'http://site.invalid/');
  const order = orderInText(label);
  return url !== null && order !== undefined && textActs(addressOf(url), order);
}

/** For what a page loads by itself. That carries nonces too, and only reads. */
export const namesAction = (url: URL): boolean => addressActs({ ...addressOf(url), hasToken: false });

/**
 * For a link that acts: whether other links to its URL act too. Not so for a record's own page, to which scripts
 * send “Delete” and which “Cancel” returns to.
 */
export function actsForAll(url: URL, linkText: string, isGuarded: boolean): boolean {
  const { segments, hasTarget } = addressOf(url);
  const force = orderInText(linkText)?.force;
  if (force === 'leaving') return segments.length > 0 || hasTarget;
  const isRecord = segments.length < 2 || isId(segments.at(-1) ?? '') || segments.at(-2)?.endsWith('s');
  return (isGuarded || force === 'destroying') && (hasTarget || !isRecord);
}

const SIGNING_OUT = /(log|sign)[-_]?(out|off)\b|abmelden|deconnexion/i;

export function signsOut(href: string, text: string): boolean {
  const order = orderInText(text);
  return SIGNING_OUT.test(href) || (order?.force === 'leaving' && order.object === 'none');
}
