import type { Hop } from '../../model/report.ts';
import type { KindInfo } from '../kind-info.ts';

export interface BadEdition {
  /** The code is no language tag; or the edition redirects, has `noindex`, or does not name the page in return. */
  cause: 'code' | 'redirect' | 'noindex' | 'no-return';
  code: string;
  url: string;
  /** The edition's redirects. */
  hops?: Hop[];
  /** A sitemap names the edition, and not the page or its headers. */
  inSitemap?: true;
}

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'bad-hreflang': { editions: BadEdition[] };
  }
}

export const BAD_HREFLANG: KindInfo<'bad-hreflang'> = {
  kind: 'bad-hreflang',
  title: 'Bad hreflang',
  severity: 'warning',
  fix: 'Have every edition name all the others, each by its final address and a code such as en or en-GB. Leave out those with noindex.',
  isOfPage: true,
  placesIn: () => [],
  needsRelated: true,
  yieldsTo: (other, { evidence }, { isDeadLink }) =>
    isDeadLink === true && evidence.editions.every(({ url, cause }) => url === other.url && cause !== 'code'),
};
