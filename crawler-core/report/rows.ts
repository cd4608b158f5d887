/** Screens and summaries show one row for each cause: a group of findings, or a finding that has no group. */
import type { Finding, Kind, Severity, Summary } from '../model/report.ts';
import { compareText } from '../util/compare-text.ts';
import { groupBy } from '../util/group-by.ts';

/** The first finding heads the row, and gives it its kind and severity. */
export type Row = [head: Finding, ...others: Finding[]];

const parametersIn = ({ url }: Finding): number => url.split(/[?&]/).length;

/** A person would pick the plainest address, and of those the one that most links lead to. */
const byPlainness = (a: Finding, b: Finding): number =>
  parametersIn(a) - parametersIn(b) ||
  b.evidence.linkCount - a.evidence.linkCount ||
  a.url.length - b.url.length ||
  compareText(a.url, b.url);

/** `findings` are in the report's order, so a group of several kinds is headed by its most severe kind. */
export function rowsOf(findings: Finding[]): Row[] {
  return [...groupBy(findings, ({ group, id }) => group ?? id).values()].map((row) => {
    const [{ kind }] = row;
    return row.sort((a, b) => Number(b.kind === kind) - Number(a.kind === kind) || byPlainness(a, b));
  });
}

/** The rows of each kind, in the report's order. */
export const rowsByKind = (findings: Finding[]): Map<Kind, [Row, ...Row[]]> =>
  groupBy(rowsOf(findings), ([{ kind }]) => kind);

function countSeverities(findings: Finding[]): Summary['findings'] {
  const counts = { error: 0, warning: 0, notice: 0 };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

/** A summary's counts of these findings, which are in the report's order. */
export const countsOf = (findings: Finding[]): Required<Pick<Summary, 'findings' | 'rows'>> => ({
  findings: countSeverities(findings),
  rows: countSeverities(rowsOf(findings).map(([head]) => head)),
});

/** A report from before findings had groups has a row for each finding. */
export const rowCountsOf = ({ rows, findings }: Pick<Summary, 'rows' | 'findings'>): Record<Severity, number> =>
  rows ?? findings;
