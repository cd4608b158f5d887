import punycode from 'punycode/punycode.js';
import { parse } from 'tldts';

/** Who answers for a host. For www.bücher.co.uk the name is `bücher` and the suffix `co.uk`. */
export interface Site {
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

export function parseWebUrl(text: string | undefined): URL | undefined {
  if (!text) return undefined;
  try {
    const url = new URL(text);
    return /^(?:https?|ftp):$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

function unicodeOf(host: string): string {
  try {
    return host.includes('xn--') ? punycode.toUnicode(host) : host;
  } catch {
    return host;
  }
}

/** A crawl meets the same few hosts millions of times. */
export function remembered<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) {
      if (known.size >= 20_000) known.clear();
      known.set(key, compute(key));
    }
    return known.get(key) as Value;
  };
}

const siteOfAuthority = remembered((authority): Site => {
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

export const siteOf = (url: URL): Site => siteOfAuthority(url.host);

/** Reads an entry of a user's list: `example.com`, `*.example.com` or a pasted URL. */
export const siteOfEntry = remembered((entry): Site | undefined => {
  const url = parseWebUrl(`http://${entry.trim().replace(/^(?:[a-z]+:\/\/)?(?:\*?\.)?/i, '')}`);
  return url && siteOf(url);
});

export function isWithin({ host }: Site, domain: string): boolean {
  return host.endsWith(domain) && (host.length === domain.length || host[host.length - domain.length - 1] === '.');
}

/** Another port is another site, but people leave the port out when they write a name. */
export function isSameSite(a: Site, b: Site): boolean {
  return a.domain === b.domain && (a.port === b.port || (!a.isIp && !(a.port && b.port)));
}
