import { type AddressSpace, spaceOf } from '../../crawler-core/urls/index.ts';

/** What `webRequest` tells of the server. Only Firefox reports a proxy; Chrome gives the proxy's IP as the host's. */
export interface Peer {
  url: string;
  ip?: string | null;
  fromCache?: boolean;
  proxyInfo?: { type: string } | null;
}

/** The address space (public, private, link-local) of each host name's last response. `FetchTransport` clears it. */
export const seenSpaces = new Map<string, AddressSpace>();

export function noteAddress({ url, ip, fromCache, proxyInfo }: Peer): void {
  const { hostname } = new URL(url);
  // A cached response's IP address may be out of date, so it is ignored.
  if (!ip || fromCache || spaceOf(hostname) !== 'public') return;
  const isProxied = proxyInfo && proxyInfo.type !== 'direct';
  seenSpaces.set(hostname, isProxied ? 'public' : spaceOf(ip));
}
