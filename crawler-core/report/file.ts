import schema from '../../schemas/report.schema.json' with { type: 'json' };
import type { Report } from '../model/report.ts';
import { UserError } from '../util/errors.ts';
import { assertFits, parseObject } from '../util/json-file.ts';
import { FILE_ERRORS } from './messages.ts';

/** Enough for about half a million pages. Twice this size would exceed V8's maximum string length. */
export const MAX_REPORT_BYTES = 256 * 2 ** 20;

/** Reads an exported JSON report. `name` is what an error calls the file. */
export function parseReport(text: string, name: string): Report {
  const report = parseObject(text);
  if (typeof report?.formatVersion !== 'number' || !report.summary) {
    throw new UserError(FILE_ERRORS.notAReport(name));
  }
  if (report.formatVersion > 1) throw new UserError(FILE_ERRORS.newer(name));
  assertFits(report, schema, name);
  return report as unknown as Report;
}
