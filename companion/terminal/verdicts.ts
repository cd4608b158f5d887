import colors from 'picocolors';
import { KINDS } from '../../crawler-core/audits/index.ts';
import type { Store } from '../../crawler-core/model/index.ts';
import { type PageVerdict, readOverview, readReport, verdictOn } from '../../crawler-core/report/index.ts';
import { printable } from '../../crawler-core/util/index.ts';
import { quoted } from './quoted.ts';

/** A longer list is better read as a summary. */
const MOST_URLS = 5;
const PAINT = { found: colors.red, 'not-compared': colors.yellow, 'no-difference': String };

export type Verdicts = Map<string, PageVerdict>;

/** The verdict on each checked URL, if they are few. */
export async function readVerdicts(store: Store): Promise<Verdicts> {
  const { startUrls } = (await readOverview(store)).summary;
  if (startUrls.length > MOST_URLS) return new Map();
  const report = await readReport(store);
  return new Map(startUrls.map((url) => [url, verdictOn(report, url)]));
}

export const verdictLines = (verdicts: Verdicts): string[] =>
  [...verdicts].flatMap(([url, { outcome, text, findings, untested }]) => [
    colors.bold(
      `Verdict on ${findings.some(({ kind }) => KINDS[kind].hasHostileUrl) ? quoted(url, '') : printable(url)}`,
    ),
    `  ${PAINT[outcome](quoted(text, url))}`,
    ...(untested.length > 0 ? ['  Not tested:'] : []),
    ...untested.map(({ message }) => `  - ${printable(message)}`),
    '',
  ]);
