import type { Hop } from '../../model/report.ts';
import type { KindInfo } from '../kind-info.ts';

export interface MixedContentEvidence {
  /** Browsers block scripts, styles, fonts and frames. They try pictures, sound and video over `https`. */
  isBlocked: boolean;
  /** The redirects of an `https` address that ends up on `http`. */
  hops?: Hop[];
}

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'mixed-content': MixedContentEvidence;
  }
}

export const MIXED_CONTENT: KindInfo<'mixed-content'> = {
  kind: 'mixed-content',
  title: 'Mixed content',
  severity: 'warning',
  fix: 'Load the file over https, or from your own site.',
  proof: 'links',
  yieldsTo: (other, { url }, { isDeadLink }) => isDeadLink === true && other.url === url,
};
