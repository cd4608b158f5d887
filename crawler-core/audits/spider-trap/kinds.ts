import type { TrapSign } from '../../model/trap-state.ts';
import type { KindInfo } from '../kind-info.ts';

export interface SpiderTrapEvidence {
  sign: TrapSign;
  /** The URLs that it spans, without their scheme. `*` stands for one part, and `**` for any path. */
  template: string;
  /** Further templates that belong to the same trap. */
  alsoSpans: string[];
  /** Pages that were read inside it and brought nothing new. */
  read: number;
  /** URLs inside it that were not requested. */
  skipped: number;
  /** The first few of those. */
  samples: string[];
  /** An invented URL that answered with links to yet more pages. */
  probe?: string;
}

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'spider-trap': SpiderTrapEvidence;
  }
}

export const SPIDER_TRAP: KindInfo<'spider-trap'> = {
  kind: 'spider-trap',
  title: 'Spider traps',
  severity: 'warning',
  fix: 'Give these URLs an end: stop linking past the last real page and answer 404 there, keep session ids in cookies, or disallow the pattern in robots.txt.',
  isOfPage: true,
  isLinkCheck: true,
  proof: 'whole-crawl',
  // Which of a trap’s URLs were read differs from crawl to crawl.
  identityOf: ({ evidence }) => evidence.template,
};
