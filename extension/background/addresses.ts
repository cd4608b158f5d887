import { type AddressSpace, spaceOf } from '../../crawler-core/urls/index.ts';

/** What `webRequest` tells of the other end. Only Firefox names a proxy: Chrome gives its address as the host's. */
export interface Peer {
  url: string;
  ip?: string | null;
  fromCache?: boolean;
  proxyInfo?: { type: string } | null;
}

/** Where each public name last answered from, to a fetch or a tab. Forgotten when all work ends, as networks change. */
export const seenSpaces = new Map<string, AddressSpace>();

export function noteAddress({ url, ip, fromCache, proxyInfo }: Peer): void {
  const { hostname } = new URL(url);
  // A cached answer has the address of another day.
  if (!ip || fromCache || spaceOf(hostname) !== 'public') return;
  const isProxied = proxyInfo && proxyInfo.type !== 'direct';
  seenSpaces.set(hostname, isProxied ? 'public' : spaceOf(ip));
}
