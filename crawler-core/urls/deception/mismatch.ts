// Decides whether the address that a link shows misleads a reader about where the link goes.
import { wordSet } from '../../util/word-set.ts';
import { decodePercent, isInDomain, withoutWww } from '../web-url.ts';
import { areRelated } from './brands.ts';
import { type HostInfo, haveSameOwner, parseHost } from './host.ts';
import { embeddedDomain } from './look-alikes.ts';
import type { ShownAddress } from './shown.ts';
import { asksToSignIn, isSlip } from './slips.ts';
import { carriedUrls, hidesTarget, unwrapAll } from './wrappers.ts';

export interface Claim {
  shown: ShownAddress;
  /** The site shown is one that people have reason to imitate, so fewer exemptions apply. */
  isProtected: boolean;
  /** The name shown is a much-imitated one, under whatever suffix. */
  isBrandName: boolean;
  /** Every URL known on the way, from the link's own to the destination. */
  hops: URL[];
  destination: URL;
  page: HostInfo | undefined;
}

/** The pages of these sites are about other sites, or are copies of them. */
const REFERENCE_SITES = wordSet('archive.org archive.today archive.ph archive.is perma.cc wikipedia.org');
/** Hosts that serve a project's files for it. */
const MIRROR_HOST =
  /^(?:mirrors?|ftp)\d*\.|(?:^|\.)(?:readthedocs\.(?:io|org)|github\.(?:io|com)|gitlab\.(?:io|com)|sourceforge\.(?:net|io))$/;
const MAX_FILE_NAME_LENGTH = 255;
const OWN_REDIRECTOR = /^\/(?:out|go|goto|away|exit|link|redir|redirect|click|r|l)\b/;

/** Whether a host goes on where an ellipsis cut the text off. A name that looks whole must not turn into a subdomain. */
function completes({ shown, isBrandName }: Claim, site: HostInfo): boolean {
  const start = `.${withoutWww(shown.written.toLowerCase())}`;
  if (![site.unicodeHost, site.host].some((host) => `.${host}:${site.port}`.includes(start))) return start === '.www';
  return !((shown.looksWhole || isBrandName) && embeddedDomain(site, [shown.site]));
}

function leadsTo(claim: Claim, url: URL): boolean {
  const { shown, isProtected, isBrandName } = claim;
  const site = parseHost(url);
  if (shown.isHostCut && completes(claim, site)) return true;
  if (!isProtected && !isBrandName && isSlip(shown.site, site, url)) return true;
  const isSubdomain = site.domain !== shown.site.domain && isInDomain(site.host, shown.site.host);
  return haveSameOwner(shown.site, site) || isSubdomain || areRelated(shown.site, site, isProtected);
}

/** A link that reaches the site it shows is honest even if that site redirects, unless it is an open redirect. */
function passesThroughShownSite(claim: Claim): boolean {
  const { shown, hops } = claim;
  return hops.some((hop, index) => {
    if (!leadsTo(claim, hop)) return false;
    const next = hops[index + 1];
    const isOpenRedirect =
      !!next && (unwrapAll(hop).length > 1 || decodePercent(hop.search).includes(parseHost(next).host));
    // Text that spells out the redirector's whole URL hides nothing.
    const isSpelledOut = shown.url.pathname === hop.pathname && shown.url.href.length > shown.url.origin.length + 1;
    return !isOpenRedirect || isSpelledOut;
  });
}

/** The text is the name of the file or member linked to, as `.env.example` or `unittest.test` may be. */
function namesItsTarget({ shown, destination }: Claim): boolean {
  if (!shown.isBare || shown.written.length > MAX_FILE_NAME_LENGTH) return false;
  const name = shown.written.toLowerCase();
  const path = decodePercent(destination.pathname).toLowerCase();
  const isFile = [name, `${name}.html`].includes(path.slice(path.lastIndexOf('/') + 1));
  const isPackage = path.includes(`/${name.replaceAll('.', '/')}`);
  // A product with a dot in its name drops it in its domain. Dropping the dot of .com is a trick.
  const isProduct = shown.site.suffix !== 'com' && name.replaceAll('.', '') === parseHost(destination).name;
  return isFile || isPackage || isProduct || destination.hash.toLowerCase().endsWith(name);
}

function isMirror({ shown, destination }: Claim): boolean {
  const { host } = parseHost(destination);
  const path = shown.url.pathname.replace(/\/$/, '');
  // Phishing copies /login and /account/verify too, so the path must be a long one or name a file.
  const isDistinctive = path.split('/').length > 3 || /.\/.*\.(?!php|aspx?|jsp)\w+$/.test(path);
  if (isDistinctive && destination.pathname.replace(/\/$/, '').endsWith(path)) return true;
  return MIRROR_HOST.test(host) && (host + destination.pathname).toLowerCase().split(/[./]/).includes(shown.site.name);
}

/**
 * Tags, authors and reviews are linked by other sites' addresses, and an address without its scheme becomes a path. A
 * site's own page is a lure only as a planted login page is.
 */
function isPlantedPage({ shown, isProtected, destination }: Claim): boolean {
  if (shown.isBare || OWN_REDIRECTOR.test(destination.pathname)) return false;
  const namesSite = destination.pathname.toLowerCase().includes(shown.site.name);
  if (!isProtected) return asksToSignIn(destination) && !destination.pathname.includes(shown.site.domain);
  // Any other path under a brand is mostly somebody's profile.
  return asksToSignIn(shown.url) || asksToSignIn(destination) || (shown.url.pathname === '/' && !namesSite);
}

export function misleads(claim: Claim): boolean {
  const { shown, isProtected, destination, page } = claim;
  const site = parseHost(destination);
  if (passesThroughShownSite(claim) || hidesTarget(shown.url) || hidesTarget(destination)) return false;
  const isReference = REFERENCE_SITES.has(site.domain);
  if (isReference && (shown.isBare || decodePercent(destination.href).includes(shown.site.domain))) return false;
  const staysOnPagesSite = !!page && haveSameOwner(page, site);
  if (isProtected && !staysOnPagesSite) return true;
  const carried = carriedUrls(destination);
  if (carried.length > 0) return !carried.some((url) => leadsTo(claim, url));
  return staysOnPagesSite ? isPlantedPage(claim) : !namesItsTarget(claim) && !isMirror(claim);
}
