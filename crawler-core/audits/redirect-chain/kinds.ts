import type { Hop } from '../../model/report.ts';
import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'redirect-chain': { hops: Hop[] };
  }
}

export const REDIRECT_CHAIN: KindInfo<'redirect-chain'> = {
  kind: 'redirect-chain',
  title: 'Redirect chains',
  severity: 'notice',
  fix: 'Link to the final address, or redirect to it in one step.',
  isLinkCheck: true,
};
