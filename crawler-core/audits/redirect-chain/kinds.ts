import type { Hop, Kind } from '../../model/report.ts';
import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'redirect-chain': { hops: Hop[] };
  }
}

const FOR_ROBOTS = ['sitemap', 'link', 'header'];
const REPORTS_REDIRECTS: Kind[] = ['bad-canonical', 'bad-hreflang', 'bad-sitemap-entry'];

export const REDIRECT_CHAIN: KindInfo<'redirect-chain'> = {
  kind: 'redirect-chain',
  title: 'Redirect chains',
  severity: 'notice',
  fix: 'Link to the final address, or redirect to it in one step.',
  isLinkCheck: true,
  // A chain that visitors follow too is a fault of its own.
  yieldsTo: ({ kind }, { evidence: { links } }) =>
    REPORTS_REDIRECTS.includes(kind) && links.length > 0 && links.every(({ element }) => FOR_ROBOTS.includes(element)),
};
