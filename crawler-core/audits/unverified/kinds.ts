import type { Hop } from '../../model/report.ts';
import type { Refusal } from '../../profile/refusal.ts';
import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    unverified: { cause: Refusal; status: number | null; hops: Hop[] };
  }
}

export const UNVERIFIED: KindInfo<'unverified'> = {
  kind: 'unverified',
  title: 'Unverified links',
  severity: 'notice',
  fix: 'Open the link in a browser: the server would not tell a crawler whether it works.',
  isLinkCheck: true,
  isInconclusive: true,
};
