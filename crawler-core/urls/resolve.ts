/** Resolves links against a base URL. This runs for every link of a crawl, so it avoids the URL parser where it can. */

import { memoize } from '../util/memoize.ts';
import { encodeQuery } from './encode-query.ts';
import { mistakeIn } from './mistakes.ts';
import { hrefWithoutPasswords, withoutPasswords } from './passwords.ts';
import { isWebUrl, pathStartOf } from './web-url.ts';

export interface Resolved {
  /** The URL without its fragment or password. For a malformed link, this is the text as written. */
  url: string;
  fragment: string;
  malformed?: true;
}

/** Returns undefined for a link that cannot be checked, such as one with an inert scheme. */
export type Resolver = (href: string) => Resolved | undefined;

/** These schemes lead to no resource that could be missing. */
export const INERT = /^(javascript|data|blob|about):/i;
const NEEDS_ESCAPING = /[^!#-;=?-_a-~]/;
/** Only these references, such as `?page=2`, depend on the base's file name. The rest are cached by folder. */
const KEEPS_FILE = /^(https?:)?(\?|$)/i;
/** Nothing in such a path needs escaping or tidying, so it can be joined to its folder as it is. */
const PLAIN_PATH = /^(?:(?:\.\.\/)*|\/)(?:[\w-][\w.-]*\/)*(?:[\w-][\w.-]*)?$/;
const MAX_PLAIN_PATH_LENGTH = 2000;
const ABSOLUTE = /^https?:\/\//;
/** In a link, unlike in prose, a space does not end the URL. */
const SPACED_PASSWORD = /^([^/]*\/\/[^/:[]*):[^/]*(?=@)/;
const MAILTO = /^mailto:/i;
const ANY_BASE = 'http://a/';

function trimControls(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= 0x20) start++;
  while (end > start && text.charCodeAt(end - 1) <= 0x20) end--;
  return text.slice(start, end);
}

function parse(reference: string, base: string): string | null {
  if (mistakeIn(reference)) return null;
  // The `#` keeps the parser from trimming spaces that stood before a fragment.
  const url = URL.parse(`${reference}#`, base);
  if (!url) return null;
  const { hostname } = url;
  const href = hrefWithoutPasswords(url);
  // Rejected for consistency: spaces in a host, which only Chrome allows, and Punycode that Node 24 cannot parse again.
  const isOdd = hostname.includes('%') || (hostname.includes('xn--') && !URL.canParse(href));
  return isWebUrl(href) && isOdd ? null : href.slice(0, -1);
}

/** Cached, since menus repeat on every page and parsing a URL costs far more than a look-up. */
const parseCached = memoize(parse, (reference, base) => `${base} ${reference}`);

function join(folder: string, path: string): string {
  const root = pathStartOf(folder);
  if (path.startsWith('/')) return folder.slice(0, root) + path;
  let end = folder.length - 1;
  let start = 0;
  for (; path.startsWith('../', start); start += 3) if (end > root) end = folder.lastIndexOf('/', end - 1);
  return folder.slice(0, end + 1) + path.slice(start);
}

/** Resolves the links of one document as a browser does. */
export function resolverFor(base: string, encoding = 'UTF-8'): Resolver {
  const folder = parse('.', base) ?? base;
  const mayJoin = isWebUrl(folder) && folder.endsWith('/');
  const urlOf = (reference: string): string | null | undefined => {
    if (mayJoin && reference !== '' && reference.length < MAX_PLAIN_PATH_LENGTH && PLAIN_PATH.test(reference))
      return join(folder, reference);
    if (INERT.test(reference)) return undefined;
    const against = ABSOLUTE.test(reference) ? ANY_BASE : KEEPS_FILE.test(reference) ? base : folder;
    return parseCached(encodeQuery(reference, encoding), against);
  };
  // Cached, since a page links to most of its targets several times.
  const known = new Map<string, ReturnType<typeof urlOf>>();
  return (href) => {
    const written = trimControls(href);
    const hash = written.indexOf('#');
    const reference = hash < 0 ? written : written.slice(0, hash);
    let url = known.get(reference);
    if (url === undefined) {
      url = urlOf(reference);
      known.set(reference, url);
    }
    if (url === undefined) return undefined;
    // In `mailto:anna#example.com`, what looks like a fragment disguises the address.
    if (url === null && hash >= 0 && MAILTO.test(written)) return undefined;
    if (url === null)
      return { url: withoutPasswords(written.replace(SPACED_PASSWORD, '$1')), fragment: '', malformed: true };
    const fragment = hash < 0 ? '' : withoutPasswords(written.slice(hash + 1));
    return {
      url,
      fragment: fragment && NEEDS_ESCAPING.test(fragment) ? new URL(`a:#${fragment}`).hash.slice(1) : fragment,
    };
  };
}
