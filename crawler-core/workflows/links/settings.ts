import { type DomainLists, IMITATED_DOMAINS } from '../../urls/deception/index.ts';
import { spaceOf } from '../../urls/scope/address-space.ts';
import { entryFor, parseDomains } from '../../urls/scope/domain-lists.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import { domainOf } from './link.ts';

/** What the user has chosen about links on visited pages. A listed domain includes its subdomains. */
export interface LinkSettings {
  scansEverywhere: boolean;
  /** The exceptions while `scansEverywhere` is off. */
  alwaysScan: string[];
  /** These sites are never scanned, whatever the two settings above say. */
  neverScan: string[];
  /** The same three settings, for checking pages as the user browses. */
  checksEverywhere: boolean;
  alwaysCheck: string[];
  neverCheck: string[];
  keepsLog: boolean;
  /** A link leaves the log this long after it was last seen. */
  logDays: number;
  /** Consent to render crawled pages in tabs, which runs their scripts in the user's profile. */
  rendersInTabs: boolean;
  trusted: string[];
  blocked: string[];
  imitated: readonly string[];
}

export const DEFAULT_SETTINGS: LinkSettings = {
  scansEverywhere: false,
  alwaysScan: [],
  neverScan: [],
  checksEverywhere: false,
  alwaysCheck: [],
  neverCheck: [],
  keepsLog: true,
  logDays: 30,
  rendersInTabs: false,
  trusted: [],
  blocked: [],
  imitated: IMITATED_DOMAINS,
};

export const listsOf = ({ trusted, blocked, imitated }: LinkSettings): DomainLists => ({ trusted, blocked, imitated });

/** The sites on which a feature runs automatically. */
interface SiteRule {
  everywhere: boolean;
  always: string[];
  never: string[];
}

const appliesTo = (url: string, { everywhere, always, never }: SiteRule): boolean =>
  isWebUrl(url) && !entryFor(url, never) && (everywhere || entryFor(url, always) !== undefined);

function switchSite(url: string, on: boolean, rule: SiteRule): SiteRule {
  const host = new URL(url).hostname.replace(/\.$/, '');
  const always = rule.always.filter((domain) => domain !== host);
  const never = rule.never.filter((domain) => !entryFor(url, [domain]));
  if (appliesTo(url, { ...rule, always, never }) !== on) (on ? always : never).push(host);
  return { ...rule, always, never };
}

const scanRule = (settings: LinkSettings): SiteRule => ({
  everywhere: settings.scansEverywhere,
  always: settings.alwaysScan,
  never: settings.neverScan,
});

/** "Every site" leaves out the local network, where a router or an intranet may act on any request. */
const checkRule = (url: string, settings: LinkSettings): SiteRule => ({
  everywhere: settings.checksEverywhere && isWebUrl(url) && spaceOf(new URL(url).hostname) === 'public',
  always: settings.alwaysCheck,
  never: settings.neverCheck,
});

export const isScanned = (url: string, settings: LinkSettings): boolean => appliesTo(url, scanRule(settings));
export const isChecked = (url: string, settings: LinkSettings): boolean => appliesTo(url, checkRule(url, settings));

/** The change that turns automatic scanning on or off for a page's site. */
export function scanSite(url: string, on: boolean, settings: LinkSettings): Partial<LinkSettings> {
  const { always, never } = switchSite(url, on, scanRule(settings));
  return { alwaysScan: always, neverScan: never };
}

/** The change that turns checking as the user browses on or off for a page's site. */
export function checkSite(url: string, on: boolean, settings: LinkSettings): Partial<LinkSettings> {
  const { always, never } = switchSite(url, on, checkRule(url, settings));
  return { alwaysCheck: always, neverCheck: never };
}

export const OPPOSITE_LIST = { trusted: 'blocked', blocked: 'trusted' } as const;

export interface DomainToggle {
  domain: string;
  isListed: boolean;
  change: Partial<LinkSettings>;
}

/**
 * What Trust or Block does for a link, whose URLs are given with its destination first. It takes the entry that covers
 * the link off the list. If there is none, it lists the destination's domain in place of the other list's entries.
 */
export function toggleDomain(
  urls: [string, ...string[]],
  list: keyof typeof OPPOSITE_LIST,
  settings: LinkSettings,
): DomainToggle | undefined {
  // Trust goes by where a link ends, and a block by every step on the way.
  const steps = list === 'trusted' ? urls.slice(0, 1) : urls;
  const entry = steps.map((url) => entryFor(url, settings[list])).find(Boolean);
  if (entry)
    return { domain: entry, isListed: true, change: { [list]: settings[list].filter((each) => each !== entry) } };
  const [domain] = parseDomains(domainOf(urls[0]) ?? '').domains;
  if (!domain) return undefined;
  const other = OPPOSITE_LIST[list];
  const others = settings[other].filter((each) => !entryFor(urls[0], [each]));
  return { domain, isListed: false, change: { [list]: [...settings[list], domain], [other]: others } };
}
