import type { Report } from '../crawler-core/model/index.ts';
import { FORMATS, type FormatName, sourceOf, type Viewer } from '../crawler-core/report/index.ts';
import { saveFile } from './ui/save-file.ts';

/** Writes the report in a format, and hands the file to the user. Only HTML needs the `viewer`. */
export async function saveExport(name: FormatName, report: Report, viewer?: () => Promise<Viewer>): Promise<void> {
  const { write, download } = FORMATS[name];
  if (!download) return;
  const parts: string[] = [];
  for await (const part of write(sourceOf(report), { viewer: viewer as () => Promise<Viewer> })) parts.push(part);
  const { startUrls, startedAt } = report.summary;
  const { hostname } = new URL(startUrls[0] ?? '');
  saveFile(`linksift-${hostname}-${startedAt.slice(0, 10)}${download.fileSuffix}`, download.mediaType, parts);
}
