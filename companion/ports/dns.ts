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

/** Gives no addresses for a name that has none, and never rejects. */
export type DnsQuery = (hostname: string) => Promise<DnsResolution>;

const HOSTS_FILE =
  process.platform === 'win32' ? `${process.env.SystemRoot}\\System32\\drivers\\etc\\hosts` : '/etc/hosts';
/** For answers that come with no TTL, and for names that do not exist. */
const DEFAULT_TTL_SECONDS = 60;

/** The resolver's word that a name has no address. */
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
 * The hosts file, then DNS without a thread for each query. Only names that DNS lacks go to the system's own lookup,
 * which also knows search domains, mDNS and VPNs, but blocks one of a few threads.
 */
export function systemQuery(resolver = new Resolver({ timeout: 2000, tries: 2 }), systemLookup = lookup): DnsQuery {
  const hosts = readFile(HOSTS_FILE, 'utf8').then(parseHosts, () => new Map<string, string[]>());
  return async (hostname) => {
    // Browsers keep every name under `localhost` on this machine.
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
    // A domain whose own servers are dead fails just as all do offline. A name that surely exists tells which it is.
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
