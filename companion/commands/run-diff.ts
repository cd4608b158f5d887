import { compareReports, gapOf, sourceOf } from '../../crawler-core/report/index.ts';
import { printable, printableJson, UserError } from '../../crawler-core/util/index.ts';
import { hasFailed } from '../failed-crawl.ts';
import { readBaseline, readReportFile } from '../input/report-file.ts';
import { changeLines } from '../terminal/changes.ts';
import { findingLines } from '../terminal/findings.ts';
import { exitStatusOf } from './conclude.ts';
import type { ReportFlags } from './report-options.ts';

export async function runDiffCommand(
  earlier: string,
  later: string,
  flags: Pick<ReportFlags, 'failOn'> & { json?: boolean },
): Promise<void> {
  const before = readBaseline(earlier);
  const after = readReportFile(later);
  const changes = compareReports(before, after);
  const report = sourceOf({ ...after, changes });
  console.log(
    flags.json
      ? printableJson(changes, 2)
      : [...findingLines(report, after.findings), ...changeLines(changes, after.findings)].join('\n').trimEnd(),
  );
  const gap = gapOf(after)?.text;
  if (hasFailed(after)) throw new UserError(`The crawl of ${later} failed. ${gap}`);
  if (gap && !flags.json) console.log(printable(gap));
  process.exitCode = await exitStatusOf(report, flags.failOn);
}
