import type { Hop, Kind } from '../../model/report.ts';
import type { KindInfo } from '../kind-info.ts';

export interface BadSitemapEntryEvidence {
  cause: 'redirect' | 'canonical';
  /** The URL that the sitemap should list in its place. */
  instead: string;
  hops?: Hop[];
}

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'bad-sitemap-entry': BadSitemapEntryEvidence;
  }
}

/** These report the same redirect or canonical, and say more about it. */
const SAY_MORE: Kind[] = ['bad-canonical', 'cloaking', 'doorway', 'not-indexable'];

export const BAD_SITEMAP_ENTRY: KindInfo<'bad-sitemap-entry'> = {
  kind: 'bad-sitemap-entry',
  title: 'Bad sitemap entries',
  severity: 'warning',
  fix: 'List the final, canonical address in the sitemap, and take this one out.',
  isOfPage: true,
  isMendedByUnlisting: true,
  proof: 'links',
  namesOutsideUrls: true,
  yieldsTo: ({ kind, url }, finding, { isDeadLink }) =>
    url === finding.url
      ? isDeadLink === true || SAY_MORE.includes(kind)
      : isDeadLink === true && url === finding.evidence.instead,
};
