import type { Hop, HostFailure } from '../../model/report.ts';
import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'broken-link': { cause: 'status' | 'malformed' | HostFailure; status: number | null; hops: Hop[] };
  }
}

export const BROKEN_LINK: KindInfo<'broken-link'> = {
  kind: 'broken-link',
  title: 'Broken links',
  severity: 'error',
  fix: 'Correct or remove the link on each page listed, or redirect the old address to its successor.',
  isLinkCheck: true,
  isDeadLink: true,
  isMissingPage: true,
};
