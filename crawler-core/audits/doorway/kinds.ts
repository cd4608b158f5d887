import type { Hop } from '../../model/report.ts';
import { seriesOf, VISITOR_RENDER } from '../../model/views.ts';
import type { TextComparison } from '../computed/comparison.ts';
import type { KindInfo } from '../kind-info.ts';

export interface RedirectEvidence {
  sign: 'redirect';
  /** The start of the text that visitors never get to read. */
  text: string[];
  hops: Hop[];
  /** The address of a frame that covers the page, where that is how it passes visitors on. */
  frame?: string;
  /** The text may be a real article that was taken over, so any cloaking is reported as well. */
  mayBeHacked?: true;
}

export interface BannersEvidence {
  sign: 'banners';
  /** How many links lead to the one place, and their texts. */
  count: number;
  text: string[];
  /** The share of the rendered page that they cover. */
  area?: number;
}

/** `sign` says which kind of doorway it is. */
export type DoorwayEvidence = RedirectEvidence | BannersEvidence | DoorwaySetEvidence;

/** One of many pages that say the same, each about another keyword or town. */
export interface DoorwaySetEvidence {
  sign: 'keyword-set';
  /** The words that this page has where the other pages have their own keywords. */
  keyword: string;
  /** How many pages the set has. */
  size: number;
  /** A few of the others. */
  others: { url: string; keyword: string }[];
  /** A comparison of this page, as `first`, with another page of the set. */
  comparison: TextComparison;
}

const wasRendered = (evidence: DoorwayEvidence): boolean =>
  evidence.sign === 'redirect'
    ? evidence.frame !== undefined || evidence.hops.some(({ via }) => via === 'script')
    : 'area' in evidence;

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    doorway: DoorwayEvidence;
  }
}

export const DOORWAY: KindInfo<'doorway'> = {
  kind: 'doorway',
  title: 'Doorway pages',
  severity: 'warning',
  fix: 'Remove the page and let it answer 410, or give it content of its own. If nobody of yours made it, treat the site as hacked.',
  isOfPage: true,
  needsViews: true,
  unlistedUrls: ({ url }) => [url],
  namesOutsideUrls: true,
  placesIn: () => [],
  viewNeeded: ({ evidence }) => (wasRendered(evidence) ? seriesOf(VISITOR_RENDER) : undefined),
  unsafeUrls: ({ related }) => related,
  // A doorway’s own script that sends everyone on is not cloaking as well.
  explains: (other, { evidence }) =>
    evidence.sign === 'redirect' &&
    !evidence.mayBeHacked &&
    other.kind === 'cloaking' &&
    other.evidence.other.audience === 'visitor' &&
    !other.evidence.more,
};
