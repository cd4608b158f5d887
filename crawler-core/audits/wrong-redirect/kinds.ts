import type { Hop } from '../../model/report.ts';
import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'wrong-redirect': {
      problem: 'dead' | 'home' | 'other-page' | 'soft-404' | 'temporary';
      hops: Hop[];
      /** Where the list says that it should lead. */
      planned?: string;
    };
  }
}

export const WRONG_REDIRECT: KindInfo<'wrong-redirect'> = {
  kind: 'wrong-redirect',
  title: 'Wrong redirects',
  severity: 'error',
  fix: 'Redirect the old address, with status 301 or 308, to the page that has taken its place.',
  isLinkCheck: true,
  isLookedFor: ({ expect }) => expect === 'moved',
  explains: ({ kind }) => kind === 'broken-link' || kind === 'redirect-chain',
};
