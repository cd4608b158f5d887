/** One folder for each detector: what it asks for, how it judges, its evidence and its words. */

export type { BadCanonicalEvidence } from './bad-canonical/kinds.ts';
export type { BadEdition } from './bad-hreflang/kinds.ts';
export type { BadSitemapEntryEvidence } from './bad-sitemap-entry/kinds.ts';
export type { BadTitleEvidence } from './bad-title/kinds.ts';
export type { TextComparison } from './computed/comparison.ts';
export type { DoorwayEvidence, DoorwaySetEvidence } from './doorway/kinds.ts';
export type { BorrowedTextEvidence, DuplicateEvidence } from './duplicates/kinds.ts';
export type { AimlessEvidence, GeneratedTextEvidence } from './generated-text/kinds.ts';
export type { HiddenTextEvidence } from './hidden-text/kinds.ts';
export { TRICK_NAMES } from './hidden-text/messages.ts';
export { suspicionsOf } from './hidden-text/suspicion.ts';
export { KINDS, SEVERITIES } from './kinds.ts';
export type { MixedContentEvidence } from './mixed-content/kinds.ts';
export type { SiteCloneEvidence } from './site-clone/kinds.ts';
export { describeClone, matchPage } from './site-clone/match.ts';
export { CLUE_NAMES } from './soft-404/messages.ts';
export type { SpiderTrapEvidence } from './spider-trap/kinds.ts';
