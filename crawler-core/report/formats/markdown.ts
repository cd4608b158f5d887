import { KINDS, SEVERITIES } from '../../audits/kinds.ts';
import type { Finding } from '../../model/report.ts';
import { counted } from '../../util/counted.ts';
import { groupBy } from '../../util/group-by.ts';
import { describeChanges } from '../change-counts.ts';
import { describeExcerpt } from '../excerpt.ts';
import { collect, type ReportSource } from '../read.ts';
import { type Row, rowCountsOf, rowsOf } from '../rows.ts';
import { sightOf } from '../sight.ts';
import { byUrgency } from '../urgency.ts';
import { gapOf, notCheckedIn } from './coverage.ts';
import type { ExportFormat } from './format.ts';
import { code, plain } from './markdown-text.ts';
import { describeRule, isNewIn, otherMembersOf, placesOf, titleOf } from './text.ts';

/** These limits keep the summary short enough for a comment on a pull request. */
const MAX_ROWS_PER_KIND = 50;
const MAX_MEMBERS = 5;
const MAX_PLACES = 3;

function itemOf(row: Row): string {
  const [head] = row;
  const { url, message, suggestion, reason, related, evidence } = head;
  const pages = evidence.links.slice(0, MAX_PLACES).map(({ page }) => page);
  const urls = new Set([...row.map((each) => each.url), ...related, ...pages]);
  const text = (sentence: string): string => plain(sentence, urls);
  const said = `${code(url)} – ${text(message)}`;
  const lines = [
    ...(row.length > 1 ? [text(titleOf(row))] : []),
    said,
    ...(reason ? [`ignored: ${text(reason)}`] : []),
    ...(suggestion ? [`try ${code(suggestion)}`] : []),
    ...[...placesOf(head, MAX_PLACES), ...otherMembersOf(row, MAX_MEMBERS)].map(text),
  ];
  return `- ${lines.join('\n  - ')}\n`;
}

/** A section for each kind, in the order of “Fix first”. So the rows that are cut are those with the fewest links. */
function* sectionsOf(findings: Finding[], prefix: string, maxRows: number): Generator<string> {
  for (const rows of byUrgency(findings)) {
    const [[{ kind, severity }]] = rows;
    yield `\n## ${prefix}${KINDS[kind].title} (${counted(rows.length, severity)})\n\n${KINDS[kind].fix}\n\n`;
    yield rows.slice(0, maxRows).map(itemOf).join('');
    if (rows.length > maxRows) yield `- … and ${rows.length - maxRows} more, in the HTML, CSV and JSON reports\n`;
  }
}

async function* write(report: ReportSource): AsyncGenerator<string> {
  const { summary, changes, excerpt } = report;
  const findings = await collect(report.findings());
  const counts = SEVERITIES.map((severity) => `${severity}s: ${rowCountsOf(summary)[severity]}`).join(', ');
  const gap = gapOf(report);
  yield `# Linksift: ${code(summary.startUrls[0] ?? '')}\n`;
  if (excerpt) yield `\n**${plain(describeExcerpt(excerpt))}**\n`;
  if (gap) yield `\n**${plain(gap.text)}**\n`;
  if (sightOf(report).extent !== 'none')
    yield `\nPages read: ${summary.pages}, URLs checked: ${summary.urls}, ${counts}.\n`;
  if (changes && !excerpt) {
    yield `\nSince ${plain(changes.since.slice(0, 10))}: ${describeChanges(changes, findings)}\n`;
    if (changes.newScriptHosts.length > 0)
      yield `\nScripts now load from ${changes.newScriptHosts.map(code).join(', ')}.\n`;
  }

  // Whoever chose the rows wants them all.
  const maxRows = excerpt ? Number.POSITIVE_INFINITY : MAX_ROWS_PER_KIND;
  const isNew = isNewIn(report);
  const byNews = groupBy(rowsOf(findings), (row) => changes !== undefined && row.some(isNew));
  yield* sectionsOf(byNews.get(true)?.flat() ?? [], 'New: ', maxRows);
  yield* sectionsOf(byNews.get(false)?.flat() ?? [], '', maxRows);
  if (summary.unusedRules) {
    yield '\n## Ignore rules that matched nothing\n\n';
    yield summary.unusedRules.map((rule) => `- ${code(describeRule(rule))}\n`).join('');
  }
  const notChecked = notCheckedIn(report, findings);
  if (notChecked.length > 0) yield '\n## Not checked\n\n';
  for (const { text, example } of notChecked)
    yield `- ${plain(text)}${example ? ` For example: ${code(example)}` : ''}\n`;
}

export const markdown: ExportFormat = {
  help: 'a summary for a pull request or a ticket',
  download: { label: 'Markdown', fileSuffix: '.md', mediaType: 'text/markdown', lists: 'findings' },
  write,
};
