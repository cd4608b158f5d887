import { isWithin, parseWebUrl, siteOf, siteOfEntry } from '../deception/host.ts';

const HOST = /^([a-z\d_-]+(\.[a-z\d_-]+)*|\[[\da-f:]+\])$/;

/** Reads domains or pasted URLs, parted by lines, spaces or commas, into ASCII hosts. */
export function parseDomains(text: string): { domains: string[]; refused: string[] } {
  const domains = new Set<string>();
  const refused: string[] = [];
  for (const entry of text.split(/[\s,;]+/).filter(Boolean)) {
    const site = siteOfEntry(entry);
    // A lone word is a slip more often than a host, and "com" would cover half the web.
    const isHost = site && HOST.test(site.host) && (site.isIp || site.host.includes('.') || site.host === 'localhost');
    if (isHost) domains.add(site.host);
    else refused.push(entry);
  }
  return { domains: [...domains], refused };
}

/** The entry that is the URL's host or a domain above it. */
export function entryFor(url: string, domains: readonly string[] = []): string | undefined {
  const parsed = parseWebUrl(url);
  return parsed && domains.find((domain) => isWithin(siteOf(parsed), domain));
}
