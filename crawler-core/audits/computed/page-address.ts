/** Tells the addresses that show one page from those that show different pages. */
import { canonicalUrl } from '../../urls/dedupe/canonical.ts';
import { LISTING_PARAMETERS } from '../../urls/dedupe/vocabulary.ts';
import { routeOf } from '../../urls/shapes/section.ts';
import { isWebUrl, withoutWww } from '../../urls/web-url.ts';

export interface PageAddress {
  /** The host and the path, without what is only spelling: the scheme, `www`, `index.html` and a last slash. */
  path: string;
  /** The `name=value` pairs that may pick the page, sorted. */
  parameters: string[];
}

const CHOOSES_LANGUAGE_OR_ORDER = /^(lang|locale|hl|order|dir)$/i;
/** Beside a parameter that picks a page, these pick a view of it. Alone, they may pick the page. */
const CHOOSES_VIEW = /^(action|act|do|mode|view|format|print|tab)=/i;

export const isReadable = (url: string): boolean => isWebUrl(url) && URL.canParse(url);

/** `page=2` pages a list, but `page=about` picks a page. */
export const onlyArranges = (name: string, value: string): boolean =>
  CHOOSES_LANGUAGE_OR_ORDER.test(name) || (LISTING_PARAMETERS.has(name) && (name !== 'page' || /^\d+$/.test(value)));

export function pageAddressOf(url: string): PageAddress {
  const { prefix, path, query } = routeOf(canonicalUrl(url));
  const given = [...query].flatMap(([name, value]) => (onlyArranges(name, value) ? [] : `${name}=${value}`));
  const picking = given.filter((parameter) => !CHOOSES_VIEW.test(parameter));
  return {
    path: withoutWww(prefix.replace(/^https?:\/\//, '')) + path.replace(/\/(index\.\w{3,4})?$/, ''),
    parameters: picking.length > 0 ? picking : given,
  };
}

export const describeAddress = ({ path, parameters }: PageAddress): string =>
  parameters.length > 0 ? `${path}?${parameters.join('&')}` : path;
