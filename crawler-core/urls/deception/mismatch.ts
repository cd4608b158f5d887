// Decides whether the address that a link shows belies the place that it opens.
import { wordSet } from '../../util/word-set.ts';
import { decodePercent } from '../web-url.ts';
import { areRelated } from './brands.ts';
import { isSameSite, isWithin, type Site, siteOf } from './host.ts';
import type { Shown } from './shown.ts';
import { carriedUrl, hidesTarget, layersOf } from './wrappers.ts';

export interface Claim {
  shown: Shown;
  /** The site shown is one that people have reason to imitate, so fewer excuses hold. */
  isProtected: boolean;
  /** Every URL known on the way, from the link's own to the destination. */
  hops: URL[];
  destination: URL;
  page: Site | undefined;
}

/** Their pages are about other sites, or are copies of them. */
const REFERENCE_SITES = wordSet('archive.org archive.today archive.ph archive.is perma.cc wikipedia.org');
/** Hosts that serve a project's files for it. */
const MIRROR_HOST =
  /^(?:mirrors?|ftp)\d*\.|(?:^|\.)(?:readthedocs\.(?:io|org)|github\.(?:io|com)|gitlab\.(?:io|com)|sourceforge\.(?:net|io))$/;
const LONGEST_FILE_NAME = 255;
const OWN_REDIRECTOR = /^\/(?:out|go|goto|away|exit|link|redir|redirect|click|r|l)\b/;

function leadsTo({ shown, isProtected }: Claim, url: URL): boolean {
  const site = siteOf(url);
  if (
    shown.isHostCut &&
    site.unicodeHost.replace(/^www\./, '').startsWith(shown.site.unicodeHost.replace(/^www\./, ''))
  ) {
    return true;
  }
  const isSubdomain = site.domain !== shown.site.domain && isWithin(site, shown.site.host);
  return isSameSite(shown.site, site) || isSubdomain || areRelated(shown.site, site, isProtected);
}

/** A site that redirects has moved, or wants a login. One that redirects wherever its URL says is only borrowed. */
function passesThroughShownSite(claim: Claim): boolean {
  const { shown, hops } = claim;
  return hops.some((hop, index) => {
    if (!leadsTo(claim, hop)) return false;
    const next = hops[index + 1];
    const isOpenRedirect =
      !!next && (layersOf(hop).length > 1 || decodePercent(hop.search).includes(siteOf(next).host));
    // Text that spells out the redirector's whole URL hides nothing.
    return (
      !isOpenRedirect || (shown.url.pathname === hop.pathname && shown.url.href.length > shown.url.origin.length + 1)
    );
  });
}

/** The text is the name of the file or member linked to, as `.env.example` or `unittest.test` may be. */
function namesItsTarget({ shown, destination }: Claim): boolean {
  if (!shown.isBare || shown.written.length > LONGEST_FILE_NAME) return false;
  const name = shown.written.toLowerCase();
  const path = decodePercent(destination.pathname).toLowerCase();
  const isFile = [name, `${name}.html`].includes(path.slice(path.lastIndexOf('/') + 1));
  const isPackage = path.includes(`/${name.replaceAll('.', '/')}`);
  // A product with a dot in its name drops it in its domain. Dropping the dot of .com is a trick.
  const isProduct = shown.site.suffix !== 'com' && name.replaceAll('.', '') === siteOf(destination).name;
  return isFile || isPackage || isProduct || destination.hash.toLowerCase().endsWith(name);
}

function isMirror({ shown, destination }: Claim): boolean {
  const { host } = siteOf(destination);
  const path = shown.url.pathname.replace(/\/$/, '');
  // Phishing copies /login and /account/verify too, so the path must be a long one or name a file.
  const isTelling = path.split('/').length > 3 || /.\/.*\.(?!php|aspx?|jsp)\w+$/.test(path);
  if (isTelling && destination.pathname.replace(/\/$/, '').endsWith(path)) return true;
  return MIRROR_HOST.test(host) && (host + destination.pathname).toLowerCase().split(/[./]/).includes(shown.site.name);
}

export function beliesDestination(claim: Claim): boolean {
  const { shown, isProtected, destination, page } = claim;
  const site = siteOf(destination);
  if (passesThroughShownSite(claim) || hidesTarget(shown.url) || hidesTarget(destination)) return false;
  if (
    REFERENCE_SITES.has(site.domain) &&
    (shown.isBare || decodePercent(destination.href).includes(shown.site.domain))
  ) {
    return false;
  }
  const staysOnPagesSite = !!page && isSameSite(page, site);
  // A site's page about another site is linked by that site's name.
  if (staysOnPagesSite && shown.isBare && !carriedUrl(destination)) return false;
  if (isProtected && !staysOnPagesSite) return true;
  const carried = carriedUrl(destination);
  if (carried) return !leadsTo(claim, carried);
  if (staysOnPagesSite && OWN_REDIRECTOR.test(destination.pathname)) return false;
  return !namesItsTarget(claim) && !isMirror(claim);
}
