/** What an address holds beside its verbs: something to act on, a token, and the kind of place that it lies in. */
import { isHashRoute } from '../shapes/section.ts';
import { decodePercent } from '../web-url.ts';
import { mayBeNonce } from './guards.ts';

export interface Address {
  /** Decoded, and the last without its extension. */
  segments: string[];
  parameters: [name: string, value: string][];
  /** `script` runs on the server, `document` is a page on disk, and `file` is no page. */
  ending?: 'script' | 'document' | 'file';
  /** In a `manual` every verb is a topic. Among `articles` one may still log out. `own` is where users manage things. */
  place?: 'manual' | 'articles' | 'own';
  /** The query names something, or names it by an id. */
  hasTarget: boolean;
  hasId: boolean;
  hasToken: boolean;
}

const ENDINGS = {
  script: /\.(php\d?|aspx?|ashx|jspa?|cgi|pl|cfm|do|action|json)$/i,
  document: /\.(s?html?|md|rst|txt)$/i,
  file: /\.(m?js|css|map|xml|a?png|jpe?g|gif|webp|avif|ico|svg|woff2?|[ot]tf|mp[34]|webm|pdf|zip|gz)$/i,
};
const PLACES = {
  manual:
    /^(\w*docs?|do[ck]umenta\w+|manual|man|handbook|handbuch|ref|reference|guides?|tutorials?|how-?to|learn|help|hilfe|aide|ayuda|faq|kb|library|commands?|cli|functions?|methods?|operators?|glossary|dictionary|tags?)$/i,
  articles: /^(api|wiki|blog|news|support|questions|category|packages?|sql|cpp)$/i,
  own: /^((wp-)?admin\w*|backend|dashboard|manage\w*|moderat\w+|[amu]cp|panel|settings|my|my-?account|account|konto|compte|cuenta|cart|basket|warenkorb|panier|carrito)$/i,
};
/** Parameters that choose a view of a page, or count its visitors. */
const NAMES_NOTHING =
  /^(page|paged|start|offset|limit|per_?page|sort|dir|view|tab|format|v|ver|version|lang|language|locale|hl|q|s|query|search|highlight|year|month|ref|from|source|utm_.*|(fb|g)clid|_|amp|print)$/i;
const NAMES_RECORD = /(_|\b)(ids?|ID)\b|[a-z]Id$|^(name|slug|file|user|email)$/;
const YEAR = /^(19|20)\d\d$/;
const ID = /^\d+$|^(?=.*\d)[\da-f-]{8,}$|^[a-z]{1,4}[-_]?\d{3,}$/i;

export const isId = (part: string): boolean => ID.test(part);
/** Two numbers after a year are a date. */
export const isIdAt = (segments: string[], index: number): boolean =>
  isId(segments[index] ?? '') && !segments.slice(Math.max(0, index - 2), index + 1).some((part) => YEAR.test(part));
export const namesSomething = ([name, value]: [string, string]): boolean => value !== '' && !NAMES_NOTHING.test(name);

function firstMatch<Key extends string>(patterns: Record<Key, RegExp>, text: string): Key | undefined {
  for (const key in patterns) if (patterns[key].test(text)) return key;
  return undefined;
}

export function addressOf({ hostname, pathname, search, hash }: URL): Address {
  const [route = '', routeQuery = ''] = isHashRoute(hash.slice(1)) ? hash.slice(1).split('?') : [];
  const path = (route ? `${pathname}/${route}` : pathname).replace(/;[^/]*/g, '');
  const ending = firstMatch(ENDINGS, path);
  const segments = (ending ? path.slice(0, path.lastIndexOf('.')) : path).split('/').filter(Boolean).map(decodePercent);
  const parameters = search || routeQuery ? [...new URLSearchParams(`${search}&${routeQuery}`)] : [];
  const targets = parameters.filter(namesSomething);
  let place: Address['place'] = /^(docs|developer|reference)\./.test(hostname) ? 'articles' : undefined;
  // The outermost folder decides: `/docs/admin/` is read, and `/admin/docs/` is managed.
  for (const folder of ending === 'script' ? segments : segments.slice(0, -1)) place ??= firstMatch(PLACES, folder);
  return {
    segments,
    parameters,
    ending,
    place,
    hasTarget: targets.length > 0,
    hasId: targets.some(([name, value]) => isId(value) || NAMES_RECORD.test(name)),
    hasToken: ending !== 'file' && parameters.some(mayBeNonce),
  };
}
