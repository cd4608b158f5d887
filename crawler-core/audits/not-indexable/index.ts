import { is } from '../../profile/link-graph.ts';
import { rewritten } from '../../urls/scope/rewrite.ts';
import { isSameSite } from '../../urls/site.ts';
import { hostOf, isWebUrl } from '../../urls/web-url.ts';
import type { Audit, LinkAudit } from '../audit.ts';

const REASONS = {
  robots: 'robots.txt closes it to search engines',
  noindex: 'it asks search engines to leave it out (noindex)',
  canonical: 'it names a page of another site as its canonical address',
};

const GROUPS = {
  robots: 'that robots.txt closes',
  noindex: 'that are noindex',
  canonical: 'whose canonical is on another site',
};

const notIndexable: LinkAudit = {
  concerns: ({ element, role }) => element === 'sitemap' && role === 'page',

  judge({ link, target: { url, end }, site }) {
    const { noindex, canonical: claimed = '' } = (end.outcome === 'answered' && !end.redirect && end.page) || {};
    const canonical = rewritten(claimed, site.options);
    const isElsewhere = isWebUrl(canonical) && !isSameSite(canonical, end.url) && !site.inScope(canonical);
    const cause = is(site.graph, link.url, 'disallowed')
      ? 'robots'
      : noindex
        ? 'noindex'
        : isElsewhere
          ? 'canonical'
          : undefined;
    if (!cause) return undefined;
    const message = `A sitemap lists the page, yet ${REASONS[cause]}.`;
    const group = `Sitemap entries of ${hostOf(url)} ${GROUPS[cause]}`;
    return { kind: 'not-indexable', url, related: isElsewhere ? [canonical] : [], message, group, evidence: { cause } };
  },
};

export const audit: Audit = { kinds: ['not-indexable'], judge: () => ({ link: notIndexable }) };
