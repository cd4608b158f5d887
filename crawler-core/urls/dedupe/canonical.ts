// The canonical spelling of a URL: sorted parameters, normal escapes, and no tracking or session parameters.
import { compareText } from '../../util/compare-text.ts';
import { isSessionParameter, pathWithoutSession, queryWithoutSession } from './sessions.ts';

/**
 * Parameters that only record where a visitor came from. `ref`, `source` and `from` are left out: they may pick a page.
 */
const TRACKING_PARAMETERS = new Set(
  [
    'gclid gclsrc dclid gbraid wbraid gad_source gad_campaignid srsltid _ga _gl', // Google
    'fbclid igshid igsh mibextid', // Meta
    'msclkid yclid ysclid twclid ttclid li_fat_id', // other advertising networks
    'mc_cid mc_eid _hsenc _hsmi __hstc __hssc __hsfp mkt_tok vero_id', // mailing services
    'spm', // Alibaba
  ].flatMap((names) => names.split(' ')),
);

export const isTrackingParameter = (name: string): boolean => name.startsWith('utm_') || TRACKING_PARAMETERS.has(name);

export function before(text: string, sign: string): string {
  const end = text.indexOf(sign);
  return end < 0 ? text : text.slice(0, end);
}

/** Like `split`, which in V8 takes several times as long on short strings. */
export function fastSplit(text: string, sign: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let end = text.indexOf(sign); end >= 0; end = text.indexOf(sign, start)) {
    parts.push(text.slice(start, end));
    start = end + 1;
  }
  parts.push(text.slice(start));
  return parts;
}

export const nameOf = (parameter: string): string => before(parameter, '=');

function identifiesVisitor(parameter: string): boolean {
  const name = nameOf(parameter).toLowerCase();
  return isTrackingParameter(name) || isSessionParameter(name, parameter.slice(name.length + 1));
}

function normaliseEscapes(text: string): string {
  if (!text.includes('%')) return text;
  // An escape after a stray % is left alone, since decoding it could form a new escape.
  return text.replace(/(?<!%[\da-f]?)%[\da-f]{2}/gi, (escaped) => {
    const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
  });
}

const compareNames = (a: string, b: string): number => compareText(nameOf(a), nameOf(b));

/** The sort is stable, which keeps the order of a repeated parameter. */
function canonicalParameters(written: string, path: string): string[] {
  const query = written && queryWithoutSession(written, path);
  if (!query) return [];
  if (!/[&%]/.test(query)) return identifiesVisitor(query) ? [] : [query];
  return fastSplit(normaliseEscapes(query), '&')
    .filter((parameter) => parameter && !identifiesVisitor(parameter))
    .sort(compareNames);
}

/** A path and its `name=value` pairs, in canonical spelling. */
interface PathAndQuery {
  path: string;
  parameters: string[];
}

export function pathAndQueryOf(url: URL): PathAndQuery {
  const path = pathWithoutSession(normaliseEscapes(url.pathname));
  return { path, parameters: canonicalParameters(url.search.slice(1), path) };
}

/** Parses a fragment such as `#/inbox` or `#!/inbox`. The path that it returns starts with the `#`. */
export function hashRouteOf({ hash }: URL): PathAndQuery | undefined {
  if (hash[1] !== '/' && hash[1] !== '!') return undefined;
  const path = before(hash, '?');
  return { path: normaliseEscapes(path), parameters: canonicalParameters(hash.slice(path.length + 1), path) };
}

/** Parses an http or https URL. With `base`, text without a scheme is a path on that site. */
export function parseWebUrl(text: string, base?: URL): URL | undefined {
  if (base ? !text.trim() : !text.includes(':')) return undefined;
  // In an access log, //admin is a path and not a host.
  const url = URL.parse(base && text.startsWith('//') ? base.origin + text : text, base);
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined;
}

/** `join` makes one flat string, where `+` would keep every part alive. */
const serialise = ({ path, parameters }: PathAndQuery): string =>
  parameters.length ? [path, parameters.join('&')].join('?') : path;

export function canonicalForm(url: URL): string {
  const { href, protocol } = url;
  const route = hashRouteOf(url);
  const authority = href.slice(0, href.indexOf('/', protocol.length + 2));
  return [authority, serialise(pathAndQueryOf(url)), route ? serialise(route) : ''].join('');
}

/** A URL that a parser would not change: it has a lower-case host and no escape, dot segment or hash route. */
const PLAIN_URL =
  /^(https?:\/\/(?!.*(?:xn--|\/\.))(?:[a-z\d-]+\.)*[a-z]+\/[\w/.~-]*)(?:\?([\w=&.,+~-]*))?(?:#[\w-]*)?$/;
/** Bounds the pattern's backtracking. */
const MAX_PLAIN_URL_LENGTH = 2000;

export function canonicalise(text: string, base?: URL): string {
  // Parsing is half of the work, and most URLs need none.
  const plain = text.length <= MAX_PLAIN_URL_LENGTH && PLAIN_URL.exec(text);
  if (plain) {
    const [, path = '', query = ''] = plain;
    return serialise({ path, parameters: canonicalParameters(query, path) });
  }
  const url = parseWebUrl(text, base);
  return url ? canonicalForm(url) : text;
}

/** The one spelling shared by all URLs that are surely the same page. Anything but a web URL is returned as it is. */
export const canonicalUrl = (url: string): string => canonicalise(url);
