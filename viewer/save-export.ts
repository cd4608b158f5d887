import type { Report } from '../crawler-core/model/index.ts';
import { FORMATS, type FormatName, sourceOf, type Viewer } from '../crawler-core/report/index.ts';
import { saveFile } from './ui/save-file.ts';

/** Writes the report in a format, and hands the file to the user. Only HTML needs the `viewer`. */
export async function saveExport(name: FormatName, report: Report, viewer?: () => Promise<Viewer>): Promise<void> {
  const { write, download } = FORMATS[name];
  if (!download) return;
  const parts: string[] = [];
  for await (const piece of write(sourceOf(report), { viewer: viewer as () => Promise<Viewer> })) parts.push(piece);
  const { startUrls, startedAt } = report.summary;
  const { hostname } = new URL(startUrls[0] ?? '');
  // A CSV file has no place for a note, so the name says that it is a part.
  const part = report.excerpt ? `-${report.excerpt.count}-of-${report.excerpt.total}` : '';
  saveFile(`linksift-${hostname}-${startedAt.slice(0, 10)}${part}${download.fileSuffix}`, download.mediaType, parts);
}
