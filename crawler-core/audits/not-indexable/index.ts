import { is } from '../../profile/link-graph.ts';
import { rewritten } from '../../urls/scope/rewrite.ts';
import { isSameSite } from '../../urls/site.ts';
import { hostOf, isWebUrl } from '../../urls/web-url.ts';
import type { Audit, LinkAudit } from '../audit.ts';
import { GROUPS, MESSAGES } from './messages.ts';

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
    const related = isElsewhere ? [canonical] : [];
    const group = GROUPS[cause](hostOf(url));
    return { kind: 'not-indexable', url, related, ...MESSAGES[cause](), group, evidence: { cause } };
  },
};

export const audit: Audit = { kinds: ['not-indexable'], judge: () => ({ link: notIndexable }) };
