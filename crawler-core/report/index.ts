/** Reads, compares and exports a report. */
export { compareWithBaseline, readCompared } from './baseline.ts';
export { compareReports, retestsOf } from './changes.ts';
export { MAX_REPORT_BYTES, parseReport } from './file.ts';
export { describeExtent, gapOf, notCheckedIn } from './formats/coverage.ts';
export type { Viewer } from './formats/format.ts';
export { FORMATS, type FormatName } from './formats/index.ts';
export { describeRule, isNewIn, otherMembersOf, placesOf, titleOf } from './formats/text.ts';
export { linksTo } from './links-to.ts';
export { landingOf, pagesRead } from './pages-read.ts';
export * from './read.ts';
export { keepUnproven, type Rechecked } from './recheck.ts';
export { type Row, rowCountsOf, rowsByKind, rowsOf } from './rows.ts';
export { applyRules, changeRules } from './rules.ts';
export { type Sight, type SightCause, sightOf, unseenOf } from './sight.ts';
export { unsafeUrls } from './unsafe-urls.ts';
export { byUrgency } from './urgency.ts';
export { nameSides, type PageVerdict, verdictOn } from './verdict.ts';
