import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'not-indexable': { cause: 'noindex' | 'robots' | 'canonical' };
  }
}

export const NOT_INDEXABLE: KindInfo<'not-indexable'> = {
  kind: 'not-indexable',
  title: 'Listed but not indexable',
  severity: 'warning',
  fix: 'Take the page out of the sitemap, or remove what keeps search engines from it.',
  isOfPage: true,
  unlistedUrls: ({ url }) => [url],
  isMendedByUnlisting: true,
};
