import { hostOfEntry, parseHost, parseNetworkUrl } from '../deception/host.ts';
import { refang } from '../defang.ts';
import { isInDomain } from '../web-url.ts';

const HOST = /^([a-z\d_-]+(\.[a-z\d_-]+)*|\[[\da-f:]+\])$/;

/** Whether an entry is one such as co.uk or github.io, under which every site has another owner. */
export function isPublicSuffix(entry: string): boolean {
  const site = hostOfEntry(entry);
  return site?.isPublic === true && site.host === site.suffix;
}

/** Parses a list of domains or pasted URLs, defanged or not, with lines, spaces or commas between, into ASCII hosts. */
export function parseDomains(text: string): { domains: string[]; refused: string[] } {
  const domains = new Set<string>();
  const refused: string[] = [];
  for (const entry of refang(text)
    .split(/[\s,;]+/)
    .filter(Boolean)) {
    const site = hostOfEntry(entry);
    // A lone word is more often a typo than a host, and "com" would cover half the web.
    const isHost = site && HOST.test(site.host) && (site.isIp || site.host.includes('.') || site.host === 'localhost');
    if (isHost && !isPublicSuffix(entry)) domains.add(site.host);
    else refused.push(entry);
  }
  return { domains: [...domains], refused };
}

/** Finds the listed domain that is the URL's host or a parent of it. */
export function entryFor(url: string, domains: readonly string[] = []): string | undefined {
  const parsed = parseNetworkUrl(url);
  return parsed && domains.find((domain) => isInDomain(parseHost(parsed).host, domain));
}
