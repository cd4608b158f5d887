/** Tests on the form of a URL and of its redirect, for telling a missing page from a moved one. */
import { pickingParameters, routeOf } from '../../urls/shapes/section.ts';
import { isSameSite } from '../../urls/site.ts';
import { decodePercent } from '../../urls/web-url.ts';

const INDEX_NAME = /\/((index|default|home(page)?|main|start(seite)?|accueil|inicio|welcome)(\.\w+)?|page\/[01])\/?$/i;
const LOCALE = /^\/[a-z]{2}([-_][a-z]{2,4})?\/?$/i;
const NAMES_A_THING = /\d{3}|-[^/]+-/;
/** The code of a short link has a digit, and a capital after a small letter. */
const SHORT_CODE = /^\/(?=.*\d)(?=.*[a-z]\d*[A-Z])[a-zA-Z\d]{4,10}$/;
const ERROR_FLAG = /[?&](error|not[-_]?found|expired)\w*=(true|1|404)(&|$)/i;

/** `/news/index.html` and `/news/page/1` are `/news`. */
const plainPath = (url: string): string => routeOf(url).path.replace(INDEX_NAME, '').replace(/\/$/, '').toLowerCase();

export const hasPickingQuery = (url: string): boolean => pickingParameters(routeOf(url).query).length > 0;

export const mayNameLanguage = (url: string): boolean => LOCALE.test(plainPath(url));

/** The home page by any of its usual names. */
export const isHome = (url: string): boolean => plainPath(url) === '' || mayNameLanguage(url);

/** Whether the URL ends in an id or a slug, as that of one article or product does. */
export const namesOneThing = (url: string): boolean =>
  !hasPickingQuery(url) &&
  (NAMES_A_THING.test(plainPath(url).split('/').at(-1) ?? '') || SHORT_CODE.test(routeOf(url).path));

/** A system that sends a removed item to a list may say so in the list's address. */
export const hasErrorFlag = (url: string): boolean => ERROR_FLAG.test(url);

/** Whether a redirect went to another page, and not just to another spelling or prefix of this one. */
export function leadsElsewhere(from: string, to: string): boolean {
  const path = plainPath(from);
  const landed = plainPath(to);
  const name = path.slice(path.lastIndexOf('/') + 1).replace(/\.\w+$/, '');
  if (!hasPickingQuery(from)) return !landed.includes(name);
  const kept = [...routeOf(to).query.values()];
  return path !== landed || ![...routeOf(from).query.values()].some((value) => kept.includes(value));
}

/** Where a redirect ends, without any parameter that only repeats the requested URL. */
export function landingOf(from: string, to: string): string {
  const { prefix, query } = routeOf(to);
  const asked = decodePercent(from);
  const own = [...query].filter(([, value]) => !asked.includes(value));
  return `${prefix}${plainPath(to)} ${new URLSearchParams(own)}`;
}

/** Whether two URLs differ only in their query or the name of their index file. */
export const isSamePlace = (a: string, b: string): boolean => plainPath(a) === plainPath(b);

/** Whether `url` lies in the folder whose index page is `index`. */
export const liesUnder = (url: string, index: string): boolean =>
  isSameSite(url, index) && plainPath(url).startsWith(`${plainPath(index)}/`);
