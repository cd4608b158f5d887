import { KINDS } from '../../audits/kinds.ts';
import type { Finding, Mention } from '../../model/report.ts';
import { printable } from '../../util/printable.ts';
import type { ReportSource } from '../read.ts';
import { gapOf } from './coverage.ts';
import type { ExportFormat, ExportPlatform } from './format.ts';
import { isNewIn, placesOf } from './text.ts';

const MAX_PLACES = 3;
const MAX_REPEATS = 10_000;

const asData = (text: string): string => text.replace(/[%\n]/g, encodeURIComponent);
const asProperty = (text: string): string => printable(text).replace(/[%:,]/g, encodeURIComponent);

type Place = Partial<NonNullable<Mention['source']>>;

/** A pull request shows Markdown files, so each place in one is named. Of built pages, the first will do. */
function placesToAnnotate({ kind, url, evidence }: Finding, { fileOf }: ExportPlatform): Place[] {
  const links = KINDS[kind].isOfPage ? [] : evidence.links;
  const inMarkdown = links.flatMap(({ source }) => (source && /\.(mdx?|markdown)$/i.test(source.file) ? source : []));
  return inMarkdown.length > 0 ? inMarkdown : [links[0] ? (links[0].source ?? {}) : { file: fileOf?.(url) }];
}

function commandOf(finding: Finding, { file, line }: Place): string {
  const { kind, url, message, severity, suggestion } = finding;
  const place = file ? `,file=${asProperty(file)}${line ? `,line=${line}` : ''}` : '';
  const advice = suggestion ? [`Did you mean ${suggestion}?`] : [];
  const text = [`${url} – ${message}`, ...advice, ...placesOf(finding, MAX_PLACES)].map(printable).join('\n');
  return `::${severity} title=${asProperty(KINDS[kind].title)}${place}::${asData(text)}\n`;
}

/**
 * Workflow commands, which GitHub Actions shows as annotations. It shows only the first ten of a level, so a baseline's
 * findings are left out, and every cause is named once before any is named again.
 */
async function* write(report: ReportSource, platform: ExportPlatform): AsyncGenerator<string> {
  const isNew = isNewIn(report);
  const gap = gapOf(report);
  if (gap) yield `::${gap.isError ? 'error' : 'warning'} title=Incomplete crawl::${asData(printable(gap.text))}\n`;
  const causes = new Set<string>();
  const repeats: string[] = [];
  for await (const findings of report.findings()) {
    for (const finding of findings.filter(isNew)) {
      const cause = finding.group ?? finding.id;
      // One source file may be built into several pages.
      const places = new Map(placesToAnnotate(finding, platform).map((each) => [`${each.file}:${each.line}`, each]));
      for (const place of places.values()) {
        if (!causes.has(cause)) yield commandOf(finding, place);
        else if (repeats.length < MAX_REPEATS) repeats.push(commandOf(finding, place));
        causes.add(cause);
      }
    }
  }
  yield repeats.join('');
}

export const github: ExportFormat = { help: 'annotations for GitHub Actions', write };
