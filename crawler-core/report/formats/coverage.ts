import { KINDS } from '../../audits/kinds.ts';
import { describeEnding, isDone } from '../../model/ending.ts';
import type { Finding, Overview } from '../../model/report.ts';
import { FOR_EVERY_PAGE, type SkipReason } from '../../model/skip-reasons.ts';
import { counted } from '../../util/counted.ts';
import { sightOf, unseenOf } from '../sight.ts';

type Judged = Pick<Overview, 'summary' | 'coverage'>;

/** Says how much of the site was seen, or returns undefined if all of it was. */
export function describeExtent(report: Judged): string | undefined {
  const sight = sightOf(report);
  if (sight.extent === 'all') return undefined;
  if (sight.extent === 'none') return 'Could not see the site.';
  const unseen = unseenOf(report.coverage.skipped).reduce((sum, { count }) => sum + count, 0);
  const rest = unseen > 0 ? `, ${counted(unseen, 'URL')} not seen` : '';
  const title = sight.isOutsideOnly ? 'Outside links were not checked' : 'Saw part of the site';
  return `${title}: ${counted(report.summary.pages, 'page')} read${rest}.`;
}

/** A line of “Not checked”. One that applies to every page has no example. */
export interface NotChecked {
  reason: string;
  text: string;
  example?: string;
}

/** These are true of nearly every crawl, and matter only where there are signs of a hack. */
const USUAL_GAPS: string[] = ['no-proxy', 'sampled-renders'] satisfies SkipReason[];

export function notCheckedIn({ coverage }: Judged, findings: Finding[]): NotChecked[] {
  const mayBeHacked = findings.some(({ kind }) => KINDS[kind].needsViews && KINDS[kind].isAlarming);
  return coverage.skipped
    .filter(({ reason }) => !USUAL_GAPS.includes(reason) || mayBeHacked)
    .map(({ reason, count, message, samples: [example] }) =>
      FOR_EVERY_PAGE.includes(reason)
        ? { reason, text: `Every page: ${message}` }
        : { reason, text: `${counted(count, 'URL')}: ${message}`, example },
    );
}

/** Says why a report does not cover the whole site. `isError` is set if the crawl failed or was stopped. */
export function gapOf(report: Judged): { isError: boolean; text: string } | undefined {
  const extent = describeExtent(report);
  if (!extent) return undefined;
  const { ending } = report.summary;
  const why = describeEnding(ending) ?? unseenOf(report.coverage.skipped)[0]?.message ?? '';
  return { isError: !isDone(ending), text: `${extent} ${why}`.trim() };
}
