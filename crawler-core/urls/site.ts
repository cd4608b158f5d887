import { getDomain, parse } from 'tldts';
import { memoize } from '../util/memoize.ts';
import { isWebUrl } from './web-url.ts';

/** The registrable domain, or the name itself if it has none. */
export const domainOf = (hostname: string): string => getDomain(hostname, { allowPrivateDomains: true }) ?? hostname;

/** A key that all the hosts of one owner share: the registrable domain and the port. */
export function siteKeyOf(url: string): string {
  if (!isWebUrl(url) || !URL.canParse(url)) return url;
  const { hostname, port } = new URL(url);
  return `${domainOf(hostname)}${port && `:${port}`}`;
}

export const isSameSite = (a: string, b: string): boolean => siteKeyOf(a) === siteKeyOf(b);

/** Whether the host is a public name, and not an IP address or a name reserved for tests or private networks. */
export const isOnInternet = memoize((host: string) => parse(host).isIcann === true);
