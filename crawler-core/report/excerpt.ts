/** An excerpt is a report that holds only what a filter and a search left on the screen, and says so. */
import type { Excerpt, Finding, Page, Report } from '../model/report.ts';
import { counted } from '../util/counted.ts';
import { countsOf, rowsOf } from './rows.ts';
import { unsafeUrls } from './unsafe-urls.ts';

/** Keeps some of the findings. The pages stay, since evidence refers to them. */
export function excerptOfFindings(report: Report, findings: Finding[], filters: string[]): Report {
  const { summary, changes, excerpt: earlier } = report;
  const kept = new Set(findings.map(({ id }) => id));
  const fresh = changes?.new.filter((id) => kept.has(id)) ?? [];
  const excerpt: Excerpt = {
    of: 'findings',
    count: rowsOf(findings).length,
    total: earlier?.total ?? rowsOf(report.findings).length + rowsOf(findings.filter(({ reason }) => reason)).length,
    filters: [...(earlier?.filters ?? []), ...filters],
    unsafeUrls: [...unsafeUrls(report)],
  };
  return {
    ...report,
    excerpt,
    summary: { ...summary, ...countsOf(findings), unusedRules: undefined },
    changes: changes && { ...changes, new: fresh, unchanged: kept.size - fresh.length, fixed: [], notRetested: [] },
    findings,
    ignored: [],
  };
}

/** Keeps some of the pages, in the given order. Their `links` no longer hold, so it suits only lists of pages. */
export const excerptOfPages = (report: Report, pages: Page[], filters: string[]): Report => ({
  ...report,
  excerpt: { of: 'pages', count: pages.length, total: report.pages.length, filters, unsafeUrls: [] },
  pages,
});

export const describeExcerpt = ({ of, count, total, filters }: Excerpt): string =>
  `Part of a report: ${count.toLocaleString('en')} of ${counted(total, of === 'pages' ? 'URL' : 'finding')}, chosen by ${filters.join(', ')}.`;
