import type { Hop } from '../../model/report.ts';
import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'redirect-loop': { hops: Hop[] };
  }
}

export const REDIRECT_LOOP: KindInfo<'redirect-loop'> = {
  kind: 'redirect-loop',
  title: 'Redirect loops',
  severity: 'error',
  fix: 'Find the rules behind these hops and make one of them end at a real page.',
  isLinkCheck: true,
  isDeadLink: true,
};
