import { hostOfEntry, parseHost, parseNetworkUrl } from '../deception/host.ts';
import { isInDomain } from '../web-url.ts';

const HOST = /^([a-z\d_-]+(\.[a-z\d_-]+)*|\[[\da-f:]+\])$/;

/** Parses a user's list of domains or pasted URLs, separated by lines, spaces or commas, into ASCII hosts. */
export function parseDomains(text: string): { domains: string[]; refused: string[] } {
  const domains = new Set<string>();
  const refused: string[] = [];
  for (const entry of text.split(/[\s,;]+/).filter(Boolean)) {
    const site = hostOfEntry(entry);
    // A lone word is more often a typo than a host, and "com" would cover half the web.
    const isHost = site && HOST.test(site.host) && (site.isIp || site.host.includes('.') || site.host === 'localhost');
    if (isHost) domains.add(site.host);
    else refused.push(entry);
  }
  return { domains: [...domains], refused };
}

/** Finds the listed domain that is the URL's host or a parent of it. */
export function entryFor(url: string, domains: readonly string[] = []): string | undefined {
  const parsed = parseNetworkUrl(url);
  return parsed && domains.find((domain) => isInDomain(parseHost(parsed).host, domain));
}
