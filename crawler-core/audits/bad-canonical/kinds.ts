import type { Hop } from '../../model/report.ts';
import type { KindInfo } from '../kind-info.ts';

export interface BadCanonicalEvidence {
  /** The canonical redirects, has `noindex` or names a further canonical; or the page gives several. */
  cause: 'redirect' | 'noindex' | 'chain' | 'conflict';
  /** The canonical URLs that the page gives. */
  canonicals: string[];
  /** The canonical's redirects. */
  hops?: Hop[];
  /** The canonical's own canonical. */
  further?: string;
}

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'bad-canonical': BadCanonicalEvidence;
  }
}

export const BAD_CANONICAL: KindInfo<'bad-canonical'> = {
  kind: 'bad-canonical',
  title: 'Bad canonicals',
  severity: 'warning',
  fix: 'Give the page one canonical: the final address of a page that may be indexed and names no other.',
  isOfPage: true,
  placesIn: () => [],
  needsRelated: true,
  yieldsTo: (other, { evidence }, { isDeadLink }) =>
    isDeadLink === true && evidence.cause !== 'conflict' && evidence.canonicals.includes(other.url),
};
