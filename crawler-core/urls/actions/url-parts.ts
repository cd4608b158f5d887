/** Extracts the parts of a URL that suggest a side effect: a record's id, a token, and the area of the site. */
import { isHashRoute } from '../shapes/section.ts';
import { decodePercent } from '../web-url.ts';
import { mayBeNonce } from './guards.ts';

export interface UrlParts {
  /** The decoded path segments. The last has lost its extension. */
  segments: string[];
  parameters: [name: string, value: string][];
  /** By extension: `script` is like .php, `document` is like .html, and `file` is not a page, like .png. */
  fileType?: 'script' | 'document' | 'file';
  /** In a `manual`, verbs are only topics. Under `articles`, only signing out counts. In `admin`, most verbs count. */
  area?: 'manual' | 'articles' | 'admin';
  /** `hasTarget` is set if a query parameter identifies something, and `hasId` if it does so by an id. */
  hasTarget: boolean;
  hasId: boolean;
  hasToken: boolean;
}

const FILE_TYPES = {
  script: /\.(php\d?|aspx?|ashx|jspa?|cgi|pl|cfm|do|action|json)$/i,
  document: /\.(s?html?|md|rst|txt)$/i,
  file: /\.(m?js|css|map|xml|a?png|jpe?g|gif|webp|avif|ico|svg|woff2?|[ot]tf|mp[34]|webm|pdf|zip|gz)$/i,
};
const AREAS = {
  manual:
    /^(\w*docs?|do[ck]umenta\w+|manual|man|handbook|handbuch|ref|reference|guides?|tutorials?|how-?to|learn|help|hilfe|aide|ayuda|faq|kb|library|commands?|cli|functions?|methods?|operators?|glossary|dictionary|tags?)$/i,
  articles: /^(api|wiki|blog|news|support|questions|category|packages?|sql|cpp)$/i,
  admin:
    /^((wp-)?admin\w*|backend|dashboard|manage\w*|moderat\w+|[amu]cp|panel|settings|my|my-?account|account|konto|compte|cuenta|cart|basket|warenkorb|panier|carrito)$/i,
};
/** Parameters for paging, display or analytics, which identify no record. */
const NAMES_NOTHING =
  /^(page|paged|start|offset|limit|per_?page|sort|dir|view|tab|format|v|ver|version|lang|language|locale|hl|q|s|query|search|highlight|year|month|ref|from|source|utm_.*|(fb|g)clid|_|amp|print)$/i;
const NAMES_RECORD = /(_|\b)(ids?|ID)\b|[a-z]Id$|^(name|slug|file|user|email)$/;
const YEAR = /^(19|20)\d\d$/;
const ID = /^\d+$|^(?=.*\d)[\da-f-]{8,}$|^[a-z]{1,4}[-_]?\d{3,}$/i;

export const isId = (part: string): boolean => ID.test(part);
/** Like `isId`, but a year and the two numbers after it are a date. */
export const isIdAt = (segments: string[], index: number): boolean =>
  isId(segments[index] ?? '') && !segments.slice(Math.max(0, index - 2), index + 1).some((part) => YEAR.test(part));
export const namesSomething = ([name, value]: [string, string]): boolean => value !== '' && !NAMES_NOTHING.test(name);

function firstMatch<Key extends string>(patterns: Record<Key, RegExp>, text: string): Key | undefined {
  for (const key in patterns) if (patterns[key].test(text)) return key;
  return undefined;
}

export function urlPartsOf({ hostname, pathname, search, hash }: URL): UrlParts {
  const [route = '', routeQuery = ''] = isHashRoute(hash.slice(1)) ? hash.slice(1).split('?') : [];
  const path = (route ? `${pathname}/${route}` : pathname).replace(/;[^/]*/g, '');
  const fileType = firstMatch(FILE_TYPES, path);
  const segments = (fileType ? path.slice(0, path.lastIndexOf('.')) : path)
    .split('/')
    .filter(Boolean)
    .map(decodePercent);
  const parameters = search || routeQuery ? [...new URLSearchParams(`${search}&${routeQuery}`)] : [];
  const targets = parameters.filter(namesSomething);
  let area: UrlParts['area'] = /^(docs|developer|reference)\./.test(hostname) ? 'articles' : undefined;
  // The outermost folder decides: `/docs/admin/` is a manual, and `/admin/docs/` is an admin area.
  for (const folder of fileType === 'script' ? segments : segments.slice(0, -1)) area ??= firstMatch(AREAS, folder);
  return {
    segments,
    parameters,
    fileType,
    area,
    hasTarget: targets.length > 0,
    hasId: targets.some(([name, value]) => isId(value) || NAMES_RECORD.test(name)),
    hasToken: fileType !== 'file' && parameters.some(mayBeNonce),
  };
}
