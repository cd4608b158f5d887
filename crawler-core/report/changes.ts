/** What changed between two crawls. "Fixed" is said only of what was tested again. */

import { KINDS } from '../audits/kinds.ts';
import type { Changes, Finding, Overview, Page, PastFinding } from '../model/report.ts';
import { splitFragment } from '../urls/web-url.ts';
import type { ComparableReport } from './read.ts';
import { isScripted, Retest } from './retest.ts';

const MAX_RETESTS = 500;

/** The pages that a later crawl must view and render again before it can call these findings fixed. */
export function retestsOf(findings: Finding[]): string[] {
  const pages = findings.flatMap(({ kind, url }) => (KINDS[kind].needsViews ? url : []));
  const linkingPages = findings.flatMap(({ kind, evidence }) =>
    KINDS[kind].isDeadLink ? evidence.links.filter(isScripted).map(({ page }) => page) : [],
  );
  return [...new Set([...pages, ...linkingPages])].slice(0, MAX_RETESTS);
}

export const linkingPagesOf = ({ evidence }: Finding): Set<string> =>
  new Set(evidence.links.flatMap(({ page, element }) => (element === 'sitemap' ? [] : page)));

/** The URLs whose rows in the report's `pages` decide whether a finding was tested again. */
export const urlsBehind = (finding: Finding): string[] => [
  finding.url,
  splitFragment(finding.url)[0],
  ...finding.related,
  ...linkingPagesOf(finding),
];

/** Whether a new page now links to a known dead URL. A link that was on most pages is site-wide, and never counts. */
function hasSpread(earlier: Finding, later: Finding, pagesBefore: number): boolean {
  if (!KINDS[later.kind].isDeadLink) return false;
  const { links, linkCount } = earlier.evidence;
  const known = linkingPagesOf(earlier);
  const unlisted = linkCount - links.length;
  if (known.size + unlisted > pagesBefore / 2) return false;
  // A truncated list holds only the first pages in URL order, so a page that sorts after them may not be new.
  const isNew = (page: string): boolean => !known.has(page) && (unlisted === 0 || page < (links.at(-1)?.page ?? ''));
  return [...linkingPagesOf(later)].some(isNew) || (unlisted > 0 && later.evidence.linkCount > linkCount);
}

const scriptHostsOf = ({ inventory }: Overview): string[] =>
  inventory.outside.flatMap(({ host, scripts }) => (scripts.length > 0 ? host : []));

const pastOf = ({ id, kind, severity, url, message, phrase, group }: Finding): PastFinding => ({
  id,
  kind,
  severity,
  url,
  message,
  phrase,
  ...(group && { group }),
});

/** `pages` are rows of the later report. Only the rows for the `urlsBehind` of the earlier findings are needed. */
export function changesBetween(before: ComparableReport, after: ComparableReport, pages: Page[]): Changes {
  const byId = ({ findings, ignored }: ComparableReport): Map<string, Finding> =>
    new Map([...findings, ...ignored].map((finding) => [finding.id, finding]));
  const earlier = byId(before);
  const later = byId(after);
  const fresh = after.findings.flatMap((finding) => {
    const known = earlier.get(finding.id);
    return !known || hasSpread(known, finding, before.summary.pages) ? finding.id : [];
  });
  const gone = before.findings.filter(({ id }) => !later.has(id));
  const retest = new Retest(before, after, pages);
  const fixed = new Set(gone.filter((finding) => retest.provesFixed(finding)));
  const knownHosts = new Set(scriptHostsOf(before));
  return {
    since: before.summary.startedAt,
    new: fresh,
    unchanged: after.findings.length - fresh.length,
    fixed: [...fixed].map(pastOf),
    notRetested: gone.filter((finding) => !fixed.has(finding)).map(pastOf),
    newScriptHosts: scriptHostsOf(after)
      .filter((host) => !knownHosts.has(host))
      .sort(),
  };
}

export const compareReports = (before: ComparableReport, after: ComparableReport & { pages: Page[] }): Changes =>
  changesBetween(before, after, after.pages);
