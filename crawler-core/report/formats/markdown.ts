import { KINDS, SEVERITIES } from '../../audits/kinds.ts';
import { printable } from '../../util/printable.ts';
import type { ReportSource } from '../read.ts';
import { sightOf } from '../sight.ts';
import { gapOf } from './coverage.ts';
import type { ExportFormat } from './format.ts';
import { isNewIn, placesOf } from './text.ts';

/** These limits keep the summary short enough for a comment on a pull request. */
const MAX_FINDINGS_PER_KIND = 50;
const MAX_PLACES = 3;

/** Escapes text so that none of it becomes markup, a mention or a link. */
const plain = (text: string): string =>
  printable(text)
    .replace(/[\\`*_[\]<>&|~$!]/g, '\\$&')
    .replace(/:(?=\/\/)|@|(?<=www)\.|#(?=\d)/gi, '$&&#8203;');

async function* write(report: ReportSource): AsyncGenerator<string> {
  const { summary, coverage, changes } = report;
  const isNew = isNewIn(report);
  const counts = SEVERITIES.map((severity) => `${severity}s: ${summary.findings[severity]}`).join(', ');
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

  let kind = '';
  let count = 0;
  for await (const findings of report.findings()) {
    for (const finding of findings) {
      if (finding.kind !== kind) {
        kind = finding.kind;
        count = 0;
        yield `\n## ${KINDS[finding.kind].title} (${finding.severity})\n\n${KINDS[finding.kind].fix}\n\n`;
      }
      if (++count === MAX_FINDINGS_PER_KIND + 1) yield '- … and more, in the HTML and JSON reports\n';
      if (count > MAX_FINDINGS_PER_KIND) continue;
      const lines = [...(finding.suggestion ? [`try ${finding.suggestion}`] : []), ...placesOf(finding, MAX_PLACES)];
      yield `- ${changes && isNew(finding) ? '**New:** ' : ''}${plain(`${finding.url} – ${finding.message}`)}\n`;
      yield lines.map((line) => `  - ${plain(line)}\n`).join('');
    }
  }
  if (coverage.skipped.length > 0) yield '\n## Not checked\n\n';
  yield coverage.skipped.map(({ count, message }) => `- ${count}: ${plain(message)}\n`).join('');
}

export const markdown: ExportFormat = {
  help: 'a summary for a pull request or a ticket',
  download: { label: 'Markdown', fileSuffix: '.md', mediaType: 'text/markdown' },
  write,
};
