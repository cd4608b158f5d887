/** What a URL's form says about whether it can be missing. */
import { pickingParameters, routeOf } from '../../urls/shapes/section.ts';
import { isSameSite } from '../../urls/site.ts';
import { decodePercent } from '../../urls/web-url.ts';

const FRONT_NAME = /\/((index|default|home(page)?|main|start(seite)?|accueil|inicio|welcome)(\.\w+)?|page\/[01])\/?$/i;
const LOCALE = /^\/[a-z]{2}([-_][a-z]{2,4})?\/?$/i;
const SEARCH_PARAMETER = /^(q|s|query|search|keywords?|term|wd)$/i;
const NAMES_A_THING = /\d{3}|-[^/]+-/;

/** `/news/index.html` and `/news/page/1` are `/news`. */
const plainPath = (url: string): string => routeOf(url).path.replace(FRONT_NAME, '').replace(/\/$/, '').toLowerCase();

export const hasPickingQuery = (url: string): boolean => pickingParameters(routeOf(url).query).length > 0;

/** The home page by any of its usual names. */
export const isHome = (url: string): boolean => plainPath(url) === '' || LOCALE.test(plainPath(url));

export const isSearch = (url: string): boolean =>
  [...routeOf(url).query.keys()].some((name) => SEARCH_PARAMETER.test(name));

/** It ends in an id or a slug, so it was one article or product, and no shortcut. */
export const namesOneThing = (url: string): boolean =>
  !hasPickingQuery(url) && NAMES_A_THING.test(plainPath(url).split('/').at(-1) ?? '');

/** Whether a redirect went to another page, and not just to another spelling or prefix of this one. */
export function strays(from: string, to: string): boolean {
  const [path, landed] = [plainPath(from), plainPath(to)];
  if (!hasPickingQuery(from))
    return !landed.includes(
      path
        .split('/')
        .at(-1)
        ?.replace(/\.\w+$/, '') ?? '',
    );
  const kept = [...routeOf(to).query.values()];
  return path !== landed || ![...routeOf(from).query.values()].some((value) => kept.includes(value));
}

/** Where a redirect ends, less any parameter that only repeats what was asked for. */
export function landingOf(from: string, to: string): string {
  const { prefix, query } = routeOf(to);
  const asked = decodePercent(from);
  const own = [...query].filter(([, value]) => !asked.includes(value));
  return `${prefix}${plainPath(to)} ${new URLSearchParams(own)}`;
}

/** Whether two URLs differ only in their query or the name of their index file. */
export const isSamePlace = (a: string, b: string): boolean => plainPath(a) === plainPath(b);

/** Whether `url` lies in the folder that `front` is the front of. */
export const liesUnder = (url: string, front: string): boolean =>
  isSameSite(url, front) && plainPath(url).startsWith(`${plainPath(front)}/`);
