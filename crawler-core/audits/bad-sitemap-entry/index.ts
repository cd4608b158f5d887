import { canonicalOf } from '../../profile/indexability.ts';
import { hopsOf, type Target } from '../../profile/targets.ts';
import { isSameSite } from '../../urls/site.ts';
import { differenceOf } from '../../urls/spellings.ts';
import { hostOf, isWebUrl } from '../../urls/web-url.ts';
import type { Audit, LinkAudit, Site } from '../audit.ts';
import { SPELLINGS } from '../computed/messages.ts';
import { hasMoved, pageAt } from '../computed/named-targets.ts';
import type { BadSitemapEntryEvidence } from './kinds.ts';
import { GROUPS, MESSAGES } from './messages.ts';

function faultOf(target: Target, site: Site): BadSitemapEntryEvidence | undefined {
  if (hasMoved(target)) return { cause: 'redirect', instead: target.finalUrl, hops: hopsOf(target) };
  const visit = pageAt(target);
  const instead = visit && canonicalOf(visit, site);
  // A canonical on another site makes the page `not-indexable`.
  return instead && (site.inScope(instead) || isSameSite(instead, target.url))
    ? { cause: 'canonical', instead }
    : undefined;
}

const badSitemapEntry: LinkAudit = {
  concerns: ({ element, role }) => element === 'sitemap' && role === 'page',

  judge({ target, site }) {
    const evidence = faultOf(target, site);
    if (!evidence) return undefined;
    const { url } = target;
    const { cause, instead } = evidence;
    const difference = isWebUrl(instead) && differenceOf(url, instead);
    return {
      kind: 'bad-sitemap-entry',
      url,
      related: [instead],
      ...MESSAGES[cause](instead),
      group: difference ? GROUPS.misspelt(hostOf(url), SPELLINGS[difference]()) : GROUPS[cause](hostOf(url)),
      evidence,
    };
  },
};

export const audit: Audit = { kinds: ['bad-sitemap-entry'], judge: () => ({ link: badSitemapEntry }) };
