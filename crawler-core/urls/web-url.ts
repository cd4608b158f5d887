/** Small operations on http and https URLs. Most work on the serialised URL, which is far cheaper than parsing it. */
import { UserError } from '../util/errors.ts';
import { withoutPasswords } from './passwords.ts';

export const isWebUrl = (url: string): boolean => url.startsWith('http://') || url.startsWith('https://');

export function splitFragment(url: string): [url: string, fragment: string] {
  const hash = url.indexOf('#');
  return hash < 0 ? [url, ''] : [url.slice(0, hash), url.slice(hash + 1)];
}

interface Root {
  /** The URL up to its path, with the first `/`. */
  prefix: string | undefined;
  host: string;
  origin: string;
}

/** Nearly every URL has the same root as the last, whose strings the engine has hashed already. */
let lastRoot: Root | undefined;

function rootOf(url: string): Root {
  if (lastRoot?.prefix && url.slice(0, lastRoot.prefix.length) === lastRoot.prefix) return lastRoot;
  const start = url.indexOf('//') + 2;
  const end = url.indexOf('/', start);
  const authority = url.slice(start, end < 0 ? undefined : end);
  const host = authority.slice(authority.lastIndexOf('@') + 1);
  const prefix = start > 1 && end > 0 ? url.slice(0, end + 1) : undefined;
  lastRoot = { prefix, host, origin: url.slice(0, start) + host };
  return lastRoot;
}

/** The host and port of a serialised web URL. */
export const hostOf = (url: string): string => rootOf(url).host;

export const originOf = (url: string): string => rootOf(url).origin;

/** The index of the `/` that starts the path of a serialised web URL. */
export const pathStartOf = (url: string): number => url.indexOf('/', url.indexOf('//') + 2);

export const withoutWww = (host: string): string => host.replace(/^www\./, '');

/** Whether the host is the domain itself or one of its subdomains. */
export const isInDomain = (host: string, domain: string): boolean =>
  host.endsWith(domain) && (host.length === domain.length || host[host.length - domain.length - 1] === '.');

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i;
/** Hosts that seldom have a certificate, and so default to http: IP addresses, localhost and ports other than 443. */
const PLAIN_HOST = /^([^/?#]*:(?!443\b)\d+|[\d.]+|\[[^\]]*\]|([^/?#]*\.)?localhost)([/?#]|$)/i;

export const hasScheme = (typed: string): boolean => HAS_SCHEME.test(typed.trim());

/** Reads an address as a person types it: `example.com` is `https://example.com/`. */
export function parseTypedUrl(typed: string): string {
  const text = typed.trim();
  const full = hasScheme(text) ? text : `${PLAIN_HOST.test(text) ? 'http' : 'https'}://${text}`;
  const url = /^[./\\]/.test(text) ? null : URL.parse(full);
  if (!url || !isWebUrl(url.href)) throw new UserError(`"${withoutPasswords(text)}" is not an http or https address.`);
  if (url.username || url.password) {
    throw new UserError(`The address for ${url.host} holds a login, which would be stored and reported. Remove it.`);
  }
  // An equal string would be a second copy, which counts in a long list.
  return url.href === typed ? typed : url.href;
}

/** Decodes percent escapes as a browser does: an invalid escape stays as it is. */
export function decodePercent(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return new URLSearchParams(`=${text.replace(/[&+]/g, encodeURIComponent)}`).get('') ?? text;
  }
}
