import colors from 'picocolors';
import { KINDS } from '../../crawler-core/audits/index.ts';
import type { Finding, Overview } from '../../crawler-core/model/index.ts';
import { byUrgency, isNewIn, otherMembersOf, placesOf, type Row, titleOf } from '../../crawler-core/report/index.ts';
import { defang } from '../../crawler-core/urls/index.ts';
import { counted, printable } from '../../crawler-core/util/index.ts';
import { defangOffSite } from './defang-off-site.ts';
import { evidenceLines } from './evidence.ts';
import { andMore, PAINT } from './text.ts';

const SHOWN = { rows: 10, places: 2, members: 3 };

/** Terminals make URLs clickable, so those that may be hostile are defanged. */
function safely({ kind, url }: Finding, text: string): string {
  return KINDS[kind].namesOutsideUrls ? defangOffSite(text, url) : printable(text);
}

function describeFinding(finding: Finding, withEvidence: boolean): string[] {
  const { kind, url, message, suggestion } = finding;
  return [
    printable(KINDS[kind].hasHostileUrl ? defang(url) : url),
    `  ${safely(finding, message)}`,
    ...(withEvidence ? evidenceLines(finding).map((line) => `  ${line}`) : []),
    ...(suggestion ? [`  Did you mean ${printable(suggestion)}?`] : []),
    ...placesOf(finding, SHOWN.places).map((place) => colors.dim(`  ${safely(finding, place)}`)),
  ];
}

function describeRow(row: Row, withEvidence: boolean): string[] {
  const [head] = row;
  const lines = describeFinding(head, withEvidence);
  if (row.length === 1) return lines;
  // A group's name may hold another site's host, such as that of hidden links.
  const { hasHostileUrl, isAlarming } = KINDS[head.kind];
  const named = (text: string): string =>
    hasHostileUrl || isAlarming ? defangOffSite(text, hasHostileUrl ? '' : head.url) : safely(head, text);
  const others = otherMembersOf(row, SHOWN.members).map(named);
  return [colors.bold(named(titleOf(row))), ...[...lines, ...others].map((line) => `  ${line}`)];
}

/** Lists the rows by kind, the most urgent first. With a baseline, only new findings are listed. */
export function findingLines(report: Overview, findings: Finding[], withEvidence = false): string[] {
  return byUrgency(findings.filter(isNewIn(report))).flatMap((rows) => {
    const [[{ kind, severity }]] = rows;
    const count = counted(rows.length, report.changes ? `new ${severity}` : severity);
    return [
      PAINT[severity](colors.bold(`${KINDS[kind].title} (${count})`)),
      ...rows.slice(0, SHOWN.rows).flatMap((row) => describeRow(row, withEvidence).map((line) => `  ${line}`)),
      ...andMore(rows.length - SHOWN.rows),
      '',
    ];
  });
}
