/** What an address says about the thing that it names. */
import { pickingParameters, routeOf } from '../../../urls/shapes/section.ts';
import { decodePercent } from '../../../urls/web-url.ts';

const EXTENSION = /\.[a-z][a-z\d]{1,4}$/i;
const INDEX_FILE = /^(index|default)$/i;
const LOCALE = /^[a-z]{2}([-_][a-z]{2,4})?$/i;
const ID_PARAMETER = /id$|^(p|v|t|nr|no|item|sku)$/i;
const PAGING_PARAMETER = /^(page|paged|start|offset|sort|order)$/i;
/** A run of digits, or a token that mixes them with letters. */
const ID = /\b(?=[a-z]*\d[a-z]*\d)[a-z\d]{8,}\b|\d{3,}/gi;
/** A small site's ids are short: `/news/7`, or `/32-bread-knife.html`. */
const SHORT_ID = /^\d+(?=$|[-_]\p{L})/u;
const HAS_NUMBER_PARAMETER = /=\d+(&|$)/;
const YEAR = /^(19|20)\d\d$/;
const ENDS_IN_YEAR = /\p{L}[-_](19|20)\d\d$/u;
/** An archive or a calendar has a page for each date, and a long list for each number, whether or not it is filled. */
const DATE_OR_PAGE = /([/=](19|20)\d\d([/-](0?[1-9]|1[0-2])([/-]\d\d?)?)?|\/page\/\d+)\/?$/;
const FILE = /\.(pdf|epub|rtf|od[tsp]|(doc|xls|ppt)x?|csv|zip|t?gz|7z|rar|dmg|exe|msi|apk|mp[34]|jpe?g|png|gif|webp)$/i;
/** At the top of a site, a name needs this many words to be an article's and not that of a page such as `/thank-you`. */
const MIN_SLUG_WORDS = 3;

export interface Address {
  /** The last part that has words, or the values of the parameters that pick the page. */
  name: string;
  /** The other parts of its path. */
  section: string;
  words: number;
  ids: string[];
  /** The number of parts in its path, less a language. */
  depth: number;
  /** It has an id or a name of several words. */
  isItem: boolean;
  /** It is that of a page such as `/contact`, which need not be like the pages beside it. */
  isStanding: boolean;
  /** It ends in a date or a page number. */
  isNumbered: boolean;
  isFile: boolean;
}

/** A site's first few ids go to its home page and its sections. */
export const hasItemId = ({ ids }: Address): boolean => ids.some((id) => id.length > 1);

const withoutIds = (text: string): string => text.replace(ID, ' ');

export function addressOf(url: string): Address {
  const { path, query } = routeOf(url);
  const parts = decodePercent(path)
    .replace(EXTENSION, '')
    .split('/')
    .filter((part, index) => part && !INDEX_FILE.test(part) && !(index === 1 && LOCALE.test(part)));
  const picks = pickingParameters(query).filter((key) => !PAGING_PARAMETER.test(key));
  const valuesOf = (keys: string[]): string[] => keys.map((key) => query.get(key) ?? '');
  const idValues = valuesOf(picks.filter((key) => ID_PARAMETER.test(key))).filter((value) => /\d/.test(value));
  const pathIds = parts.flatMap((part) => part.match(ID) ?? part.match(SHORT_ID) ?? []);
  const ids = [...pathIds, ...idValues].filter((id) => !YEAR.test(id));
  // The first folder names the section, so `/listing/4711` has no name.
  const last = parts.slice(parts.length > 1 ? 1 : 0).findLast((part) => /\p{L}/u.test(withoutIds(part)));
  // Nor has `/news/detail/4711`.
  const named = last === parts.at(-1) || /[-_ ]/.test(last ?? '') ? last : undefined;
  // Before a parameter, a single word such as `detail` names the script.
  const name =
    picks.length > 0 && (parts.length <= 1 || !/[-_]/.test(named ?? '')) ? valuesOf(picks).join(' ') : (named ?? '');
  const words = withoutIds(name).match(/\p{L}+/gu)?.length ?? 0;
  const isTop = parts.length <= 1 && picks.length === 0 && !HAS_NUMBER_PARAMETER.test(url);
  const isStanding = isTop && ids.length === 0 && words < MIN_SLUG_WORDS;
  const isNumbered = DATE_OR_PAGE.test(url);
  const isItem =
    !isStanding && !isNumbered && (ids.length > 0 || words > 1 || ENDS_IN_YEAR.test(name) || /^\d+$/.test(name));
  const section = parts.filter((part) => part !== name).join(' ');
  return { name, section, words, ids, depth: parts.length, isItem, isStanding, isNumbered, isFile: FILE.test(path) };
}
