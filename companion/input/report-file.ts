import { describeEnding, type Report } from '../../crawler-core/model/index.ts';
import { MAX_REPORT_BYTES, parseReport } from '../../crawler-core/report/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { hasFailed } from '../failed-crawl.ts';
import { readWhole } from './text.ts';

export const readReportFile = (path: string): Report => parseReport(readWhole(path, MAX_REPORT_BYTES), path);

export function readBaseline(path: string): Report {
  const report = readReportFile(path);
  if (!hasFailed(report)) return report;
  const why = describeEnding(report.summary.ending);
  throw new UserError(`${path} cannot be a baseline, as its crawl failed. Make it again. ${why}`);
}
