/** What a link's URL says about being one of a site's tools, such as “Edit” or “What links here”. */
import { decodePercent, pathStartOf } from '../web-url.ts';
import { CHOOSES_VIEW } from './family.ts';
import { SLUG } from './section.ts';

/** A URL's path segments and parameters, decoded. */
export interface Address {
  origin: string;
  segments: string[];
  parameters: [name: string, value: string][];
}

/** Any page of a folder may have these names. */
const INDEX = /^(index|default)$/i;
const SCRIPT = /\.(php|aspx?|jsp|cgi|pl)$/i;
/** As in `Help:Contents`. */
const NAMESPACE = /^[\p{L}_ -]+:(?!\/\/)/u;
const NUMBER = /^\d+$/;
const COUNTS_PAGES = /page|^pg$/i;
const SKIPS_ITEMS = /^(start|offset|skip|after|before|cursor)$/i;
const NUMBERED_PAGE = /^(page?|p)[-_]?\d+(\.\w+)?$/i;
const SAYS_NEXT =
  /[»›→>]$|^(next|older|more|weiter|nächste|suivante?|siguiente|próxima|successiva|далее|следующая)( |$)|下一?[页頁]|次へ/i;
/** A pager links to this many further pages at most. */
const MAX_PAGER_STEP = 10;

export function addressOf(url: string): Address {
  const pathStart = pathStartOf(url);
  const mark = url.indexOf('?');
  const path = url.slice(pathStart, mark < 0 ? undefined : mark);
  return {
    origin: url.slice(0, pathStart),
    segments: (path.includes('%') ? decodePercent(path) : path).split('/').filter(Boolean),
    parameters: mark < 0 ? [] : [...new URLSearchParams(url.slice(mark))],
  };
}

/** The first value that is not the choice of a view. It is what a script looks up. */
export const subjectOf = ({ parameters }: Address): string | undefined =>
  parameters.find(([name, value]) => value && !CHOOSES_VIEW.test(name))?.[1];

/** What tells a page from the others of its kind: the end of its path, or else its script's subject. */
export function nameOf(address: Address): string | undefined {
  const last = address.segments.at(-1);
  if (!last || SCRIPT.test(last)) return subjectOf(address);
  const name = last.replace(/\.html?$/i, '');
  return INDEX.test(name) ? address.segments.at(-2) : name;
}

/** Replaces the name where it is the whole text, or its last part, as in `Talk:Tides` and `/wiki/Tides`. */
function withoutName(text: string, name: string | undefined): string | undefined {
  if (!name || text.length < name.length) return undefined;
  const bare = text.replace(/(\.html?|\/)$/i, '');
  // Wikis write a space in a name either way.
  if (!bare.replaceAll(' ', '_').endsWith(name.replaceAll(' ', '_'))) return undefined;
  const before = bare.slice(0, -name.length);
  if (before.startsWith('/') || before.includes('//')) return '*';
  return before === '' || /[:/=]$/.test(before) ? `${before}*` : undefined;
}

export const queryHolds = ({ parameters }: Address, name: string | undefined): boolean =>
  parameters.some(([, value]) => withoutName(value, name) !== undefined);

export const holdsName = (address: Address, name: string | undefined): boolean =>
  queryHolds(address, name) || address.segments.some((segment) => withoutName(segment, name) !== undefined);

/** Whether a script makes the page on request, as far as a URL can tell: it has a query, a namespace or a script's name. */
export const isGenerated = ({ segments, parameters }: Address): boolean =>
  parameters.length > 0 || segments.some((segment) => NAMESPACE.test(segment) || SCRIPT.test(segment));

/** Whether nothing but a number tells the URL from others of its shape, as in `/reply?post=7`. */
export function isNumbered({ segments, parameters }: Address): boolean {
  const values = parameters.flatMap(([name, value]) => (CHOOSES_VIEW.test(name) ? [] : value));
  return (
    (values.length > 0 ? values : segments).some((text) => NUMBER.test(text)) && !values.some((text) => /\D/.test(text))
  );
}

/** Whether the link asks the page's own script for a number of another kind, as a post's `?p=77` does on `?t=5`. */
export const asksOtherwise = (page: Address, link: Address): boolean =>
  page.parameters.length > 0 &&
  link.segments.join('/') === page.segments.join('/') &&
  isNumbered(link) &&
  link.parameters.some(([name]) => !page.parameters.some(([own]) => own === name));

/** A pattern for the URL, with `*` for its values, its ids and the name of the page that links to it. */
export function shapeOf({ origin, segments, parameters }: Address, name?: string): string {
  // A namespace tells kinds of pages apart. Once there are further parameters, those tell more.
  const patternOf = (text: string): string | undefined => {
    const namespace = parameters.length > 1 ? undefined : NAMESPACE.exec(text)?.[0].concat('*');
    return text === name ? (namespace ?? '*') : (withoutName(text, name) ?? namespace);
  };
  const path = segments.map(
    (segment) => patternOf(segment) ?? (/\d/.test(segment) || SLUG.test(segment) ? '*' : segment),
  );
  const query = parameters.map(
    ([key, value]) => `${key}=${CHOOSES_VIEW.test(key) ? value : (patternOf(value) ?? '*')}`,
  );
  return `${origin}/${path.join('/')}${query.length > 0 ? '?' : ''}${[...new Set(query)].sort().join('&')}`;
}

/** Whether the link leads to another page of a long list or text. */
export function turnsPage(page: Address, link: Address, text: string): boolean {
  const [folder = '', last = ''] = ['', ...link.segments].slice(-2);
  const pathOf = ({ segments }: Address): string => segments.join('/');
  if (pathOf(link) !== pathOf(page)) {
    if (NUMBERED_PAGE.test(last) || NUMBERED_PAGE.test(folder + last)) return true;
    if (NUMBER.test(last) && last === text) return true;
  }
  const own = new Map(page.parameters);
  const changed = link.parameters.filter(([name, value]) => !/^0?$/.test(value) && own.get(name) !== value);
  // A page's number stands in the link's text, and the URL counts items.
  const isPageNumber = NUMBER.test(text) && changed.length > 0 && changed.every(([, value]) => value !== text);
  if (isPageNumber || SAYS_NEXT.test(text)) return true;
  return changed.some(([name, value]) => {
    if (SKIPS_ITEMS.test(name) || (COUNTS_PAGES.test(name) && NUMBER.test(value))) return true;
    // Whatever the parameter is called, it counts up by one, or is the number that the link shows.
    const step = Number(value) - Number(own.get(name) ?? 1);
    return changed.length === 1 && (step === 1 || (value === text && step > 0 && step <= MAX_PAGER_STEP));
  });
}
