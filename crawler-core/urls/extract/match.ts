// Turns candidates into matches: the URL that a browser would open, and what its host is.
import punycode from 'punycode/punycode.js';
import { getDomain } from 'tldts';
import { mixesScripts } from '../deception/scripts.ts';
import type { Candidate, Disguise } from './candidate.ts';
import { MAX_HOST_LENGTH } from './host.ts';
import { isDottedDecimal } from './ipv4.ts';

export interface UrlMatch {
  /** UTF-16 offsets: `text.slice(start, end) === raw`. */
  start: number;
  end: number;
  /** As written. */
  raw: string;
  /** The URL that a browser would open. A link with no scheme gets `http://`, and an e-mail address gets `mailto:`. */
  url: string;
  /** `email` is an e-mail address written on its own. A link written with `mailto:` is a `url`. */
  kind: 'url' | 'email';
  /** Why the link is suspect. Empty for most. */
  disguises: Disguise[];
  /** The registrable domain, in ASCII. Null for an IP address, a single label or no host. */
  domain: string | null;
  /** The host with its Punycode decoded. Null if the link has none. */
  unicodeHost: string | null;
}

/** Private suffixes count: two sites under github.io have different owners. */
const DOMAIN_OPTIONS = { allowPrivateDomains: true, extractHostname: false };

// Calling the URL parser costs as much as the whole scan. These patterns recognise the many links that it would return
// unchanged, so that the call can be skipped.
/** A name with no Punycode to check, whose last label is not a number. */
const CANONICAL_NAME = /^(?:(?!xn--)[a-z\d-]+\.)*(?!xn--)[a-z][a-z\d-]*$/;
/** A path, query and fragment with nothing to escape and no `.` or `..` segment. */
const CANONICAL_TAIL = /^(?!.*\/(?:\.|%2[Ee]))\/[\w/.~%?#&=+,;:@!$()*-]*$/;
const CANONICAL_PORT = /^:(?!80$|443$)[1-9]\d{0,3}$/;
const CANONICAL_MAILBOX = /^[\w.+@-]+$/;

interface Host {
  ascii: string;
  unicode: string | null;
  domain: string | null;
  disguises: Disguise[];
}

/** Decodes a host's Punycode to Unicode. Returns undefined if the Punycode is invalid, which Chrome's parser allows. */
function decodedHost(host: string): string | undefined {
  if (!host.includes('xn--')) return host;
  try {
    const decoded = punycode.toUnicode(host);
    // Valid Punycode encodes back to itself. It is parsed again too: from a host such as "éxn--", Node 24 produces
    // Punycode that it then rejects.
    return URL.parse(`http://${decoded}`)?.hostname === host && URL.parse(`http://${host}`) ? decoded : undefined;
  } catch {
    return undefined;
  }
}

function readHost(written: string): Host | null {
  if (written === '') return { ascii: '', unicode: null, domain: null, disguises: [] };
  if (written.length <= MAX_HOST_LENGTH && CANONICAL_NAME.test(written)) {
    return { ascii: written, unicode: written, domain: getDomain(written, DOMAIN_OPTIONS), disguises: [] };
  }
  if (isDottedDecimal(written)) return { ascii: written, unicode: written, domain: null, disguises: [] };

  const ascii = URL.parse(`http://${written}`)?.hostname.replace(/\.$/, '');
  const unicode = ascii && decodedHost(ascii);
  if (!ascii || !unicode) return null;
  const disguises: Disguise[] = [];
  if (written.includes('%')) disguises.push('percent-encoded-host');
  else if (isDottedDecimal(ascii)) disguises.push('numeric-host');
  if (unicode !== ascii && mixesScripts(unicode)) disguises.push('mixed-scripts');
  return { ascii, unicode, domain: getDomain(ascii, DOMAIN_OPTIONS), disguises };
}

function isCanonical({ prefix, authority, tail, host }: Candidate): boolean {
  if (prefix === 'mailto:') return tail === '' && CANONICAL_MAILBOX.test(authority);
  if (prefix !== 'http://' && prefix !== 'https://') return false;
  if (authority !== host && !(authority.startsWith(host) && CANONICAL_PORT.test(authority.slice(host.length))))
    return false;
  return tail === '' || CANONICAL_TAIL.test(tail);
}

function serialise(candidate: Candidate, host: Host): string | undefined {
  const { prefix, authority, tail } = candidate;
  if (host.ascii !== candidate.host || !isCanonical(candidate)) return URL.parse(prefix + authority + tail)?.href;
  return prefix + authority + (tail === '' && prefix !== 'mailto:' ? '/' : tail);
}

/** Returns a match for each candidate that is a valid URL. */
export function toMatches(text: string, candidates: Candidate[]): UrlMatch[] {
  const matches: UrlMatch[] = [];
  // Logs and chats name the same few hosts again and again.
  const hosts = new Map<string, Host | null>();
  for (const candidate of candidates) {
    let host = hosts.get(candidate.host);
    if (host === undefined) {
      host = readHost(candidate.host);
      hosts.set(candidate.host, host);
    }
    const url = host && serialise(candidate, host);
    if (!host || !url) continue;
    const { start, end, kind } = candidate;
    const disguises = host.disguises.length > 0 ? [...candidate.disguises, ...host.disguises] : candidate.disguises;
    const raw = text.slice(start, end);
    matches.push({ start, end, raw, url, kind, disguises, domain: host.domain, unicodeHost: host.unicode });
  }
  return matches;
}
