import { describeEnding, type Report } from '../../crawler-core/model/index.ts';
import { MAX_REPORT_BYTES, parseReport } from '../../crawler-core/report/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { hasFailed } from '../failed-crawl.ts';
import { readWhole } from './text.ts';

/** Reads a report to compare. What an excerpt leaves out would pass for new or for fixed, so it is refused. */
export function readReportFile(path: string): Report {
  const report = parseReport(readWhole(path, MAX_REPORT_BYTES), path);
  if (report.excerpt)
    throw new UserError(`${path} holds only part of a report. Export the whole report to compare it.`);
  return report;
}

export function readBaseline(path: string): Report {
  const report = readReportFile(path);
  if (!hasFailed(report)) return report;
  const why = describeEnding(report.summary.ending);
  throw new UserError(`${path} cannot be a baseline, as its crawl failed. Make it again. ${why}`);
}
