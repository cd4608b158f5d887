import type { Page } from '../../model/report.ts';
import { csvLine } from '../../util/csv.ts';
import type { ReportSource } from '../read.ts';
import type { ExportFormat } from './format.ts';

const COLUMNS: Record<string, (page: Page) => unknown> = {
  url: ({ url }) => url,
  status: ({ status }) => status,
  finalUrl: ({ finalUrl }) => finalUrl,
  redirects: ({ hops }) => (hops ? hops.length - 1 : 0),
  title: ({ title }) => title,
  depth: ({ depth }) => depth,
  firstStatus: ({ hops, status }) => hops?.[0]?.status ?? status,
  contentType: ({ contentType }) => contentType,
  inScope: ({ inScope }) => inScope,
  linksIn: ({ linksIn }) => linksIn,
  noindex: ({ noindex = false }) => noindex,
  canonical: ({ canonical }) => canonical,
  indexability: ({ indexability }) => indexability,
  ms: ({ ms }) => ms,
};

/** The last column names the kinds of the findings on the URL. */
async function* write({ pages, findings }: ReportSource): AsyncGenerator<string> {
  const kinds = new Map<string, string[]>();
  for await (const batch of findings())
    for (const { url, kind } of batch) kinds.set(url, [...(kinds.get(url) ?? []), kind]);
  const cells = Object.values(COLUMNS);
  yield `\ufeff${csvLine([...Object.keys(COLUMNS), 'findings'])}`;
  for await (const batch of pages())
    yield batch.map((page) => csvLine([...cells.map((cellOf) => cellOf(page)), kinds.get(page.url)])).join('');
}

export const pagesCsv: ExportFormat = {
  help: 'a row for each URL: its status, redirects, title and depth',
  download: { label: 'Pages CSV', fileSuffix: '-pages.csv', mediaType: 'text/csv', lists: 'pages' },
  write,
};
