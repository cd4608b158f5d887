import { type DomainLists, IMITATED_DOMAINS } from '../../urls/deception/index.ts';
import { spaceOf } from '../../urls/scope/address-space.ts';
import { entryFor } from '../../urls/scope/domain-lists.ts';
import { isWebUrl } from '../../urls/web-url.ts';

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

/** The change that takes a domain off a list, or else puts it there and takes it off the other. */
export function toggleDomain(
  domain: string,
  list: 'trusted' | 'blocked',
  settings: LinkSettings,
): Partial<LinkSettings> {
  const others = (domains: string[]): string[] => domains.filter((each) => each !== domain);
  const lists = { trusted: others(settings.trusted), blocked: others(settings.blocked) };
  return settings[list].includes(domain) ? lists : { ...lists, [list]: [...lists[list], domain] };
}
