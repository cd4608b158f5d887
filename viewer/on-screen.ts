import type { Report } from '../crawler-core/model/index.ts';
import { excerptOfFindings, excerptOfPages } from '../crawler-core/report/index.ts';
import type { ViewParams } from './address.ts';
import { findingFilters } from './findings/filters.ts';
import { matchingFindings } from './findings/search.ts';
import { inEnglish } from './i18n/index.ts';
import { pageFilters, pagesShown } from './pages/filters.ts';
import type { SiteIndex } from './site-index.ts';

/** The part of the report that a view shows, or undefined if no filter or search narrows it. `t` names the filter. */
export function excerptOnScreen(
  report: Report,
  index: SiteIndex,
  params: ViewParams,
  t = inEnglish,
): Report | undefined {
  const { tab, filter = '' } = params;
  const search = params.search?.trim();
  const filtersOf = (label?: string): string[] => [label, search && `“${search}”`].flatMap((each) => each || []);
  if (tab === 'findings') {
    const chosen = filter ? findingFilters(report, t).get(filter) : undefined;
    if (!chosen && !search) return undefined;
    const findings = matchingFindings(chosen?.rows.flat() ?? report.findings, search);
    return excerptOfFindings(report, findings, filtersOf(chosen?.label));
  }
  if (tab !== 'pages') return undefined;
  const chosen = filter ? pageFilters(report.pages, index, t).get(filter) : undefined;
  if (!chosen && !search) return undefined;
  return excerptOfPages(report, pagesShown(chosen?.pages ?? report.pages, params), filtersOf(chosen?.label));
}
