import { KINDS } from '../../audits/kinds.ts';
import type { Mention } from '../../model/report.ts';
import { csvLine } from '../../util/csv.ts';
import type { ReportSource } from '../read.ts';
import type { ExportFormat } from './format.ts';

/** Writes a row for each link to a finding's URL. The byte order mark tells a spreadsheet that the file is UTF-8. */
async function* write({ findings, changes }: ReportSource): AsyncGenerator<string> {
  const fresh = new Set(changes?.new);
  yield `\ufeff${csvLine(['severity', 'kind', 'url', 'message', 'page', 'line', 'link text', 'suggestion', 'id', 'new', 'file', 'file line', 'section', 'group'])}`;
  for await (const batch of findings()) {
    for (const { id, severity, kind, url, message, suggestion = '', group, evidence } of batch) {
      const isInPage = KINDS[kind].placesIn !== undefined;
      const places: Partial<Mention>[] =
        evidence.links.length > 0 && !isInPage ? evidence.links : [{ page: isInPage ? url : '' }];
      const isNew = changes ? String(fresh.has(id)) : '';
      yield places
        .map(({ page, line, text, source, section }) =>
          csvLine([
            severity,
            kind,
            url,
            message,
            page,
            line,
            text,
            suggestion,
            id,
            isNew,
            source?.file,
            source?.line,
            section,
            group,
          ]),
        )
        .join('');
    }
  }
}

export const csv: ExportFormat = {
  help: 'a row for each place to edit',
  download: { label: 'CSV', fileSuffix: '.csv', mediaType: 'text/csv', lists: 'findings' },
  write,
};
