import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'broken-fragment': { fragment: string; page: string };
  }
}

export const BROKEN_FRAGMENT: KindInfo<'broken-fragment'> = {
  kind: 'broken-fragment',
  title: 'Missing anchors',
  severity: 'warning',
  fix: 'Point the link at an id that the page has, or give the section its old id back.',
  isLinkCheck: true,
  isDeadLink: true,
  proof: 'target-and-links',
};
