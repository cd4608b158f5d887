import punycode from 'punycode/punycode.js';
import { parse } from 'tldts';
import { memoize } from '../../util/memoize.ts';

/** A host and its parts. For www.bücher.co.uk the name is `bücher` and the suffix is `co.uk`. */
export interface HostInfo {
  /** In ASCII, without a final dot. */
  host: string;
  unicodeHost: string;
  /** Empty for the scheme's default. */
  port: string;
  /** The registrable domain in ASCII, or else the whole host. */
  domain: string;
  name: string;
  suffix: string;
  isIp: boolean;
  /** Whether the host ends in a real suffix, or in one reserved for examples and tests. */
  isPublic: boolean;
}

/** Parses an http, https or ftp URL. */
export function parseNetworkUrl(text: string | undefined): URL | undefined {
  const url = text ? URL.parse(text) : null;
  return url && /^(?:https?|ftp):$/.test(url.protocol) ? url : undefined;
}

function unicodeOf(host: string): string {
  try {
    return host.includes('xn--') ? punycode.toUnicode(host) : host;
  } catch {
    return host;
  }
}

/** The results are cached, since a crawl meets the same few hosts millions of times. */
const parseAuthority = memoize((authority: string): HostInfo => {
  const port = /:(\d+)$/.exec(authority)?.[1] ?? '';
  const host = authority.replace(/\.?(?::\d+)?$/, '');
  // Private suffixes count: two pages on github.io have two owners.
  const parts = parse(host, { allowPrivateDomains: true, extractHostname: false });
  const isIp = Boolean(parts.isIp) || host.startsWith('[');
  const suffix = parts.publicSuffix ?? '';
  const isListed = parts.isIcann || parts.isPrivate || suffix === 'example' || suffix === 'test';
  return {
    host,
    unicodeHost: unicodeOf(host),
    port,
    domain: parts.domain ?? host,
    name: unicodeOf(parts.domainWithoutSuffix ?? host),
    suffix,
    isIp,
    isPublic: Boolean(isListed) && host.includes('.'),
  };
});

export const parseHost = (url: URL): HostInfo => parseAuthority(url.host);

/** Reads an entry of a user's list: `example.com`, `*.example.com` or a pasted URL. */
export const hostOfEntry = memoize((entry: string): HostInfo | undefined => {
  const url = parseNetworkUrl(`http://${entry.trim().replace(/^(?:[a-z]+:\/\/)?(?:\*?\.)?/i, '')}`);
  return url && parseHost(url);
});

/** Another port is another site, but people leave the port out when they write a name. */
export function haveSameOwner(a: HostInfo, b: HostInfo): boolean {
  return a.domain === b.domain && (a.port === b.port || (!a.isIp && !(a.port && b.port)));
}
