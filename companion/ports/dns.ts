import { lookup, Resolver } from 'node:dns/promises';
import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { codedError, isOnInternet, NO_RESOLVER } from './failures.ts';
import { withoutBrackets } from './proxy-variables.ts';

export interface DnsResolution {
  addresses: string[];
  ttlSeconds: number;
  /** No resolver could be reached, so nothing is known of the name. */
  isOffline?: boolean;
}

/** Never rejects. A name that does not resolve has no addresses. */
export type DnsQuery = (hostname: string) => Promise<DnsResolution>;

const HOSTS_FILE =
  process.platform === 'win32' ? `${process.env.SystemRoot}\\System32\\drivers\\etc\\hosts` : '/etc/hosts';
/** Applies to answers with no TTL, and to names that do not exist. */
const DEFAULT_TTL_SECONDS = 60;

const NO_ADDRESS_CODES = ['ENOTFOUND', 'ENODATA'];

export function parseHosts(text: string): Map<string, string[]> {
  const hosts = new Map<string, string[]>();
  for (const line of text.split('\n')) {
    const [address = '', ...names] = line.replace(/#.*/s, '').trim().toLowerCase().split(/\s+/);
    if (isIP(address)) for (const name of names) hosts.set(name, [...(hosts.get(name) ?? []), address]);
  }
  return hosts;
}

/**
 * Tries the hosts file, then an asynchronous DNS query. Only a name that DNS lacks goes to the system's lookup, which
 * also knows search domains, mDNS and VPNs, but blocks one of libuv's few threads.
 */
export function systemQuery(resolver = new Resolver({ timeout: 2000, tries: 2 }), systemLookup = lookup): DnsQuery {
  const hosts = readFile(HOSTS_FILE, 'utf8').then(parseHosts, () => new Map<string, string[]>());
  return async (hostname) => {
    // As in browsers, every name under `localhost` resolves to loopback.
    const fixed = (await hosts).get(hostname) ?? (/(^|\.)localhost$/.test(hostname) && ['127.0.0.1', '::1']);
    if (fixed) return { addresses: fixed, ttlSeconds: Number.POSITIVE_INFINITY };

    const families = [resolver.resolve4(hostname, { ttl: true }), resolver.resolve6(hostname, { ttl: true })];
    const answers = await Promise.allSettled(families);
    const records = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    if (records.length > 0) {
      return {
        addresses: records.map(({ address }) => address),
        ttlSeconds: Math.min(...records.map(({ ttl }) => ttl)),
      };
    }
    const isDenied = answers.some(
      (answer) => answer.status === 'rejected' && NO_ADDRESS_CODES.includes(answer.reason.code),
    );
    // A domain with dead name servers fails just like being offline. A query for `com` tells the two apart.
    const isOnline = isDenied || !isOnInternet(hostname) || resolver.resolveNs('com').then(Boolean, () => false);
    return systemLookup(hostname, { all: true }).then(
      (found) => ({ addresses: found.map(({ address }) => address), ttlSeconds: DEFAULT_TTL_SECONDS }),
      async (error) => {
        const isOffline = !(await isOnline);
        // A failure is cached only if a resolver answered.
        const ttlSeconds = error.code === 'ENOTFOUND' && !isOffline ? DEFAULT_TTL_SECONDS : 0;
        return { addresses: [], ttlSeconds, isOffline };
      },
    );
  };
}

/** Keeps each answer, an empty one too, for its TTL. Callers who ask at once share one query. Rejects when offline. */
export function cachedDns(query: DnsQuery = systemQuery(), now = Date.now): (hostname: string) => Promise<string[]> {
  const cache = new Map<string, { addresses: Promise<string[]>; expires: number }>();
  return async (hostname) => {
    const literal = withoutBrackets(hostname);
    if (isIP(literal)) return [literal];
    const cached = cache.get(hostname);
    if (cached && now() < cached.expires) return cached.addresses;
    const entry = {
      expires: Number.POSITIVE_INFINITY,
      addresses: query(hostname).then(({ addresses, ttlSeconds, isOffline }) => {
        entry.expires = now() + 1000 * ttlSeconds;
        if (isOffline) throw codedError(NO_RESOLVER);
        return addresses;
      }),
    };
    cache.set(hostname, entry);
    return entry.addresses;
  };
}
