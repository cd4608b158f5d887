/** Sections are groups of URLs that one handler and one template are likely to serve. */
import { hashText } from '../../util/hash.ts';
import { isWebUrl, originOf } from '../web-url.ts';

/** Whether a fragment is a single-page app's route. A bare `#/` or `#!` is just the page. */
export const isHashRoute = (fragment: string): boolean => /^(!\/?|\/)[^/]/.test(fragment);

/** Deeper folders seldom have a handler or a template of their own. */
export const NAMED_FOLDERS = 2;
const EXTENSION = /\.[a-z][a-z\d]{1,4}$/i;
const IDENTIFIER = /^\d+$|\d{3}|^(?=.*\d)[\da-f-]{8,}$/i;
export const SLUG = /-.*-/;
const CHOOSES_TEMPLATE = /^(action|act|do|mode|route|option|view|module|task|controller|type|[acm])$/i;
const NEVER_PICKS_PAGE = /^(lang|locale|hl|utm_.*)$/i;

/** What the site routes by: the URL's own path and query, or those of its hash route. */
export function routeOf(url: string): { prefix: string; path: string; query: URLSearchParams } {
  const pathStart = isWebUrl(url) && !/[?#]/.test(url) ? url.indexOf('/', 8) : -1;
  if (pathStart > 0) return { prefix: originOf(url), path: url.slice(pathStart), query: new URLSearchParams() };
  const { origin, pathname, search, hash } = new URL(url);
  const mark = isHashRoute(hash.slice(1)) ? /^#!?/.exec(hash)?.[0] : undefined;
  if (!mark) return { prefix: origin, path: pathname, query: new URLSearchParams(search) };
  const [path = '', query] = hash.slice(mark.length).split('?', 2);
  return { prefix: origin + pathname + search + mark, path, query: new URLSearchParams(query) };
}

function splitPath(path: string): { folders: string[]; name: string; ending: string } {
  const ending = path.endsWith('/') ? '/' : (EXTENSION.exec(path)?.[0] ?? '');
  const folders = path.slice(0, path.length - ending.length).split('/');
  return { name: folders.pop() ?? '', folders: folders.length > 0 ? folders : [''], ending };
}

/** The names of the parameters that select an item, such as `id`, as opposed to a template or a language. */
export const pickingParameters = (query: URLSearchParams): string[] =>
  [...new Set(query.keys())].filter((name) => !CHOOSES_TEMPLATE.test(name) && !NEVER_PICKS_PAGE.test(name)).sort();

/** Names a URL's section, by its folder and extension or by its script and parameters. */
export function sectionOf(url: string): string {
  const { prefix, path, query } = routeOf(url);
  const { folders, name, ending } = splitPath(path);
  const generalise = (segment: string): string => (IDENTIFIER.test(segment) || SLUG.test(segment) ? '*' : segment);
  const folder = folders
    .slice(0, 1 + NAMED_FOLDERS)
    .map(generalise)
    .join('/');
  const parameters = pickingParameters(query);
  if (parameters.length > 0) {
    const choices = [...query]
      .filter(([key, value]) => value && CHOOSES_TEMPLATE.test(key))
      .map((pair) => pair.join('='));
    return `${prefix}${folder}/${generalise(name)}${ending}?${[...parameters, ...choices.sort()].join('&')}`;
  }
  return `${prefix}${folder}/*${ending === '/' ? '' : ending}`;
}

/** Makes a URL of the same form as `url`, for a page that cannot exist. Each `round` makes a different one. */
export function inventUrl(url: string, round: number): string {
  const seed = hashText(`${sectionOf(url)} ${round}`);
  const word = `zq${seed.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)))}`;
  // A nine-digit id is higher than any that a site has, and still fits a 32-bit integer.
  const number = String(900_000_000 + (seed % 99_999_999));
  const invent = (part: string): string =>
    /^\d+$/.test(part) ? number : /\d{2}/.test(part) ? inventAround(part) : word;
  /** `p-1234-blue-shoe` keeps its short prefix, and gets another id and other words. */
  const inventAround = (part: string): string =>
    part.replace(/%[\da-f]{2}/gi, 'x').replace(/\d+|[a-z]{3,}/gi, (run) => (/\d/.test(run) ? number : word));

  const { prefix, path, query } = routeOf(url);
  const parameters = pickingParameters(query);
  if (parameters.length > 0) {
    for (const name of parameters) query.set(name, invent(query.get(name) ?? ''));
    return `${prefix}${path}?${query}`;
  }
  const { folders, name, ending } = splitPath(path);
  // Many sites read the id and ignore the slug after it.
  const invented = folders.map((folder) => (IDENTIFIER.test(folder) ? invent(folder) : folder));
  return `${prefix}${invented.join('/')}/${invent(name)}${name ? ending : ''}`;
}

const SEARCH_PARAMETER = /^(q|s|query|search|keywords?|term|wd)$/i;

export const isSearch = (url: string): boolean =>
  [...routeOf(url).query.keys()].some((name) => SEARCH_PARAMETER.test(name));
