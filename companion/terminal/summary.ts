import colors from 'picocolors';
import { SEVERITIES } from '../../crawler-core/audits/index.ts';
import { type CrawlOptions, isInFolder } from '../../crawler-core/model/index.ts';
import {
  collect,
  describeExtent,
  describeRule,
  type ReportSource,
  rowCountsOf,
  sightOf,
} from '../../crawler-core/report/index.ts';
import { counted, printable } from '../../crawler-core/util/index.ts';
import { answerLines } from './answers.ts';
import { changeLines } from './changes.ts';
import { findingLines } from './findings.ts';
import { notCheckedLines } from './not-checked.ts';
import { searchResultLines } from './search-results.ts';
import { listLines, PAINT } from './text.ts';
import { type Verdicts, verdictLines } from './verdicts.ts';

function closingLines(report: ReportSource): string[] {
  const { urls, pages, seconds } = report.summary;
  const rows = rowCountsOf(report.summary);
  const gap = describeExtent(report);
  const found = SEVERITIES.filter((severity) => rows[severity] > 0).map((severity) =>
    PAINT[severity](counted(rows[severity], severity)),
  );
  const verdict = found.join(', ') || (gap ? 'nothing found in what was seen' : colors.green('no findings'));
  const work = `Checked ${counted(urls, 'URL')} and read ${counted(pages, 'page')} in ${seconds} s: ${verdict}.`;
  if (!gap) return [work];
  return sightOf(report).extent === 'none' && found.length === 0 ? [colors.red(gap)] : [work, colors.yellow(gap)];
}

/** `check` passes `verdicts`, and then the findings also show their evidence. */
export async function summaryText(report: ReportSource, options: CrawlOptions, verdicts?: Verdicts): Promise<string> {
  const { summary, changes } = report;
  const findings = await collect(report.findings());
  const checksUrls = options.mode === 'check' && !summary.startUrls.some(isInFolder);
  const ignored = (await collect(report.ignored())).length;
  const isProved =
    options.expect === 'gone' &&
    sightOf(report).extent === 'all' &&
    Object.values(summary.findings).every((count) => count === 0);
  return [
    ...(checksUrls ? await answerLines(report, findings) : []),
    ...findingLines(report, findings, verdicts !== undefined),
    ...(verdicts ? verdictLines(verdicts) : []),
    ...(await searchResultLines(report, options)),
    ...notCheckedLines(report, findings, verdicts),
    ...listLines('Ignore rules that matched nothing', (summary.unusedRules ?? []).map(describeRule).map(printable)),
    ...(changes ? changeLines(changes, findings) : []),
    ...(ignored > 0 ? [`Ignored by your rules: ${counted(ignored, 'finding')}.`] : []),
    ...(isProved && ignored === 0 ? [colors.green('Every URL is gone, in every view that was had.')] : []),
    ...closingLines(report),
    '',
  ].join('\n');
}
