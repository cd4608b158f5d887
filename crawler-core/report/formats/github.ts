import { KINDS } from '../../audits/kinds.ts';
import { printable } from '../../util/printable.ts';
import type { ReportSource } from '../read.ts';
import { gapOf } from './coverage.ts';
import type { ExportFormat, ExportPlatform } from './format.ts';
import { isNewIn, placesOf } from './text.ts';

const MAX_PLACES = 3;

const asData = (text: string): string => text.replace(/[%\n]/g, encodeURIComponent);
const asProperty = (text: string): string => printable(text).replace(/[%:,]/g, encodeURIComponent);

/** Workflow commands, which GitHub Actions shows as annotations. */
async function* write(report: ReportSource, { fileOf }: ExportPlatform): AsyncGenerator<string> {
  const isNew = isNewIn(report);
  const gap = gapOf(report);
  if (gap) yield `::${gap.isError ? 'error' : 'warning'} title=Incomplete crawl::${asData(printable(gap.text))}\n`;
  for await (const findings of report.findings()) {
    for (const finding of findings.filter(isNew)) {
      const { kind, url, message, severity, evidence } = finding;
      const [{ page = url, line = 0 } = {}] = KINDS[kind].isOfPage ? [] : evidence.links;
      const file = fileOf?.(page);
      const place = file ? `,file=${asProperty(file)}${line ? `,line=${line}` : ''}` : '';
      const text = [`${url} – ${message}`, ...placesOf(finding, MAX_PLACES)].map(printable).join('\n');
      yield `::${severity} title=${asProperty(KINDS[kind].title)}${place}::${asData(text)}\n`;
    }
  }
}

export const github: ExportFormat = { help: 'annotations for GitHub Actions', write };
