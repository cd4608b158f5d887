// Judges a link from its URL and text alone. A false alarm costs more than a miss, so a doubtful link passes.
import type { Phrase } from '../../util/phrases.ts';
import { hrefWithoutPasswords } from '../passwords.ts';
import { decodePercent, isInDomain } from '../web-url.ts';
import { IMITATED_DOMAINS } from './brands.ts';
import { type HostInfo, haveSameOwner, hostOfEntry, parseHost, parseNetworkUrl } from './host.ts';
import { embeddedDomain, looksLike, misspells } from './look-alikes.ts';
import { MESSAGES } from './messages.ts';
import { misleads } from './mismatch.ts';
import { mixesScripts } from './scripts.ts';
import { shownAddress, siteInUserName } from './shown.ts';
import { unwrapAll } from './wrappers.ts';

export { IMITATED_DOMAINS } from './brands.ts';
export { mayDeceive } from './shown.ts';
export { isShortener, unwrap } from './wrappers.ts';

export interface JudgedLink {
  /** The absolute target. */
  url: string;
  /** The link's visible text. */
  text?: string;
  /** Where a crawl saw the link's redirects end. */
  redirectsTo?: string;
  /** The URL of the page that shows the link. */
  page?: string;
  /** The page loads the target, as it does a picture or a script, and no reader follows the link. */
  isAsset?: boolean;
}

/** Lists of domains. A trusted or blocked domain includes its subdomains. */
export interface DomainLists {
  /** Links that end here are not deceptive, and imitations of these are. */
  trusted?: readonly string[];
  /** Links that pass through here are reported, whatever else is true. */
  blocked?: readonly string[];
  /** Replaces `IMITATED_DOMAINS`. */
  imitated?: readonly string[];
}

export type Trick =
  'blocked' | 'userinfo' | 'look-alike' | 'mixed-scripts' | 'embedded-domain' | 'misspelling' | 'text-mismatch';

export interface Deception {
  trick: Trick;
  /** The URL at which the link ends, as far as is known. */
  destination: string;
  /** The site that a reader would expect. */
  imitates?: string;
  message: string;
  /** The key and values of `message`. */
  phrase: Phrase;
}

interface Suspicion {
  trick: Trick;
  culprit: HostInfo;
  imitates?: string;
}

/** The sites worth imitating. */
interface Originals {
  brands: HostInfo[];
  trusted: HostInfo[];
  page: HostInfo | undefined;
}

const MEDIA_FILE = /\.(?:jpe?g|png|gif|webp|avif|svg|mp[34]|webm)$/i;

const hostsOf = (entries: readonly string[] = []): HostInfo[] => entries.flatMap((entry) => hostOfEntry(entry) ?? []);

const DEFAULT_BRANDS = hostsOf(IMITATED_DOMAINS);

function isListed(site: HostInfo, list: HostInfo[]): boolean {
  return list.some(({ host, port }) => isInDomain(site.host, host) && (!port || port === site.port));
}

function judgeHost(culprit: HostInfo, isAsset: boolean, { brands, trusted, page }: Originals): Suspicion | undefined {
  if (culprit.isIp || page?.domain === culprit.domain) return undefined;
  const originals = [...brands, ...trusted, ...(page ? [page] : [])].filter(({ isPublic }) => isPublic);
  if (originals.some(({ domain }) => domain === culprit.domain)) return undefined;
  const find = (imitates: typeof looksLike, among: HostInfo[]): string | undefined =>
    among.find((original) => imitates(culprit, original, brands.includes(original)))?.domain;

  const twin = find(looksLike, originals);
  if (twin) return { trick: 'look-alike', culprit, imitates: twin };
  if (mixesScripts(culprit.unicodeHost)) return { trick: 'mixed-scripts', culprit };
  // Sites keep their files under a variant of their name, or under their name in front of a provider's.
  const models = isAsset ? brands : originals;
  const embedded = embeddedDomain(culprit, models);
  if (embedded && (!isAsset || brands.some(({ domain }) => domain === embedded)))
    return { trick: 'embedded-domain', culprit, imitates: embedded };
  const misspelt = find(misspells, models);
  return misspelt ? { trick: 'misspelling', culprit, imitates: misspelt } : undefined;
}

function findTrick(hops: URL[], destination: URL, link: JudgedLink, originals: Originals): Suspicion | undefined {
  const { brands, trusted, page } = originals;
  const isProtected = (site: HostInfo): boolean => isListed(site, brands) || isListed(site, trusted);
  for (const hop of hops) {
    const culprit = parseHost(hop);
    if (isListed(culprit, trusted)) continue;
    const posedAs = hop.username ? siteInUserName(decodePercent(hop.username), isProtected) : undefined;
    if (posedAs && !haveSameOwner(posedAs, culprit)) return { trick: 'userinfo', culprit, imitates: posedAs.host };
    const suspicion = judgeHost(culprit, link.isAsset || MEDIA_FILE.test(hop.pathname), originals);
    if (suspicion) return suspicion;
  }
  const shown = shownAddress(link.text ?? '', isProtected);
  if (!shown) return undefined;
  const isBrandName = brands.some(({ name }) => name === shown.site.name);
  if (!misleads({ shown, isProtected: isProtected(shown.site), isBrandName, hops, destination, page }))
    return undefined;
  const imitates = shown.isHostCut && !shown.looksWhole ? `${shown.site.host}…` : authorityOf(shown.site);
  return { trick: 'text-mismatch', culprit: parseHost(destination), imitates };
}

/** Uses the ASCII form, since the Unicode form of a look-alike would fool the reader again. */
const authorityOf = ({ host, port }: HostInfo): string => (port ? `${host}:${port}` : host);

function report({ trick, culprit, imitates }: Suspicion, destination: URL): Deception {
  const said = MESSAGES[trick](authorityOf(culprit), imitates ?? '');
  return { trick, destination: hrefWithoutPasswords(destination), ...(imitates && { imitates }), ...said };
}

/** Says how a link goes somewhere other than it appears to, if it does. Makes no request. */
export function judgeLink(link: JudgedLink, lists: DomainLists = {}): Deception | undefined {
  const url = parseNetworkUrl(link.url);
  const end = parseNetworkUrl(link.redirectsTo);
  const page = parseNetworkUrl(link.page);
  if (!url) return undefined;
  const hops = end && end.href !== url.href ? [...unwrapAll(url), ...unwrapAll(end)] : unwrapAll(url);
  const destination = hops.at(-1) ?? url;

  const blocked = hostsOf(lists.blocked);
  const culprit = hops.map(parseHost).find((site) => isListed(site, blocked));
  if (culprit) return report({ trick: 'blocked', culprit }, destination);
  const trusted = hostsOf(lists.trusted);
  if (isListed(parseHost(destination), trusted)) return undefined;

  const brands = lists.imitated ? hostsOf(lists.imitated) : DEFAULT_BRANDS;
  const suspicion = findTrick(hops, destination, link, { brands, trusted, page: page && parseHost(page) });
  return suspicion && report(suspicion, destination);
}
