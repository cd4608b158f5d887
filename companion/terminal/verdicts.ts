import colors from 'picocolors';
import { KINDS } from '../../crawler-core/audits/index.ts';
import type { Store } from '../../crawler-core/model/index.ts';
import { type PageVerdict, readOverview, readReport, verdictOn } from '../../crawler-core/report/index.ts';
import { printable } from '../../crawler-core/util/index.ts';
import { withAdvice } from './advice.ts';
import { defangOffSite } from './defang-off-site.ts';

/** With more URLs than this, only the summary is printed. */
export const MAX_URLS = 5;
const PAINT = { found: colors.red, 'not-compared': colors.yellow, 'no-difference': String };

export type Verdicts = Map<string, PageVerdict>;

/** The verdict on each checked URL, if they are few. */
export async function readVerdicts(store: Store): Promise<Verdicts> {
  const { startUrls } = (await readOverview(store)).summary;
  if (startUrls.length > MAX_URLS) return new Map();
  const report = await readReport(store);
  return new Map(startUrls.map((url) => [url, verdictOn(report, url)]));
}

/** A dead link's finding says all that its verdict would. */
const addsToFindings = ({ findings, untested }: PageVerdict): boolean =>
  findings.length === 0 || untested.length > 0 || findings.some(({ kind }) => !KINDS[kind].isDeadLink);

export const verdictLines = (verdicts: Verdicts): string[] =>
  [...verdicts]
    .filter(([, verdict]) => addsToFindings(verdict))
    .flatMap(([url, { outcome, message, findings, untested }]) => [
      colors.bold(
        `Verdict on ${findings.some(({ kind }) => KINDS[kind].hasHostileUrl) ? defangOffSite(url, '') : printable(url)}`,
      ),
      `  ${PAINT[outcome](defangOffSite(message, url))}`,
      ...(untested.length > 0 ? ['  Not tested:'] : []),
      ...untested.map((gap) => `  - ${printable(withAdvice(gap.reason, gap.message))}`),
      '',
    ]);
