import colors from 'picocolors';
import { type Finding, FOR_EVERY_PAGE, type Overview } from '../../crawler-core/model/index.ts';
import { notCheckedIn } from '../../crawler-core/report/index.ts';
import { printable } from '../../crawler-core/util/index.ts';
import { withAdvice } from './advice.ts';
import { defangOffSite, mayLeadAstray } from './defang-off-site.ts';
import { shorten } from './text.ts';
import type { Verdicts } from './verdicts.ts';

/** Verdicts say for each URL what was not tested, so that is not said again. */
export function notCheckedLines(report: Overview, findings: Finding[], verdicts: Verdicts = new Map()): string[] {
  const told = [...verdicts.values()].flatMap(({ untested }) => untested.map(({ reason }) => reason));
  if (verdicts.size > 0) told.push(...FOR_EVERY_PAGE);
  const [start = ''] = report.summary.startUrls;
  const mayBeHostile = findings.some(mayLeadAstray);
  const lines = notCheckedIn(report, findings).flatMap(({ reason, text, example }) => {
    if (told.includes(reason)) return [];
    const safely = mayBeHostile || reason === 'blocked-domain' ? (url: string) => defangOffSite(url, start) : printable;
    return [
      `  ${printable(withAdvice(reason, text))}`,
      ...(example ? [colors.dim(`    such as ${safely(shorten(example))}`)] : []),
    ];
  });
  return lines.length > 0 ? [colors.bold('Not checked'), ...lines, ''] : [];
}
