import type { Audience, Hop } from '../../model/report.ts';
import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'not-gone': { audience: Audience; hops: Hop[] };
  }
}

export const NOT_GONE: KindInfo<'not-gone'> = {
  kind: 'not-gone',
  title: 'Not gone',
  severity: 'error',
  fix: 'Remove the page, make its address answer 410 to everyone, and clear any cache in front of the site.',
  isOfPage: true,
  isAlarming: true,
  isLookedFor: ({ expect }) => expect === 'gone',
};
