import { KINDS, SEVERITIES } from '../../audits/kinds.ts';
import { printable } from '../../util/printable.ts';
import { collect, type ReportSource } from '../read.ts';
import { type Row, rowCountsOf, rowsByKind } from '../rows.ts';
import { sightOf } from '../sight.ts';
import { gapOf, notCheckedIn } from './coverage.ts';
import type { ExportFormat } from './format.ts';
import { describeRule, isNewIn, otherMembersOf, placesOf, titleOf } from './text.ts';

/** These limits keep the summary short enough for a comment on a pull request. */
const MAX_ROWS_PER_KIND = 50;
const MAX_MEMBERS = 5;
const MAX_PLACES = 3;

/** Escapes text so that none of it becomes markup, a mention or a link. */
const plain = (text: string): string =>
  printable(text)
    .replace(/[\\`*_[\]<>&|~$!]/g, '\\$&')
    .replace(/:(?=\/\/)|@|(?<=www)\.|#(?=\d)/gi, '$&&#8203;');

function itemOf(row: Row, isNew: boolean): string {
  const [head] = row;
  const said = `${head.url} – ${head.message}`;
  const lines = [
    ...(row.length > 1 ? [said] : []),
    ...(head.suggestion ? [`try ${head.suggestion}`] : []),
    ...placesOf(head, MAX_PLACES),
    ...otherMembersOf(row, MAX_MEMBERS),
  ];
  const title = plain(row.length > 1 ? titleOf(row) : said);
  return `- ${isNew ? '**New:** ' : ''}${title}\n${lines.map((line) => `  - ${plain(line)}\n`).join('')}`;
}

async function* write(report: ReportSource): AsyncGenerator<string> {
  const { summary, changes } = report;
  const isNew = isNewIn(report);
  const counts = SEVERITIES.map((severity) => `${severity}s: ${rowCountsOf(summary)[severity]}`).join(', ');
  const gap = gapOf(report);
  yield `# Linksift: ${plain(summary.startUrls[0] ?? '')}\n`;
  if (gap) yield `\n**${plain(gap.text)}**\n`;
  if (sightOf(report).extent !== 'none')
    yield `\nPages read: ${summary.pages}, URLs checked: ${summary.urls}, ${counts}.\n`;
  if (changes) {
    yield `\nSince ${plain(changes.since.slice(0, 10))}: ${changes.new.length} new, ${changes.fixed.length} fixed, ${changes.unchanged} unchanged, ${changes.notRetested.length} not tested again.\n`;
    if (changes.newScriptHosts.length > 0)
      yield `\nScripts now load from ${plain(changes.newScriptHosts.join(', '))}.\n`;
  }

  const findings = await collect(report.findings());
  for (const [kind, rows] of rowsByKind(findings)) {
    yield `\n## ${KINDS[kind].title} (${rows[0][0].severity})\n\n${KINDS[kind].fix}\n\n`;
    for (const row of rows.slice(0, MAX_ROWS_PER_KIND)) yield itemOf(row, changes !== undefined && row.some(isNew));
    if (rows.length > MAX_ROWS_PER_KIND) yield '- … and more, in the HTML and JSON reports\n';
  }
  if (summary.unusedRules) {
    yield '\n## Ignore rules that matched nothing\n\n';
    yield summary.unusedRules.map((rule) => `- ${plain(describeRule(rule))}\n`).join('');
  }
  const notChecked = notCheckedIn(report, findings);
  if (notChecked.length > 0) yield '\n## Not checked\n\n';
  for (const { text, example } of notChecked) yield `- ${plain(example ? `${text} For example: ${example}` : text)}\n`;
}

export const markdown: ExportFormat = {
  help: 'a summary for a pull request or a ticket',
  download: { label: 'Markdown', fileSuffix: '.md', mediaType: 'text/markdown' },
  write,
};
