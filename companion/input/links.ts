import { type ExtractMode, extractUrls, type UrlMatch } from '../../crawler-core/urls/index.ts';
import { limitedComplaints } from '../terminal/complain.ts';
import { about, NOT_UTF8, openRows, overflows, UNQUOTED_SEPARATOR } from './rows.ts';

export interface FoundLink {
  line: number;
  match: UrlMatch;
}

/** The links in a file, in batches as it arrives. A table is read cell by cell, so no link runs into the next cell. */
export async function* readLinks(path: string, mode: ExtractMode): AsyncGenerator<FoundLink[]> {
  const { table, batches } = await openRows(path);
  const warnings = limitedComplaints();
  for await (const rows of batches) {
    const links: FoundLink[] = [];
    for (const row of rows) {
      const { window, number } = row;
      const countBefore = links.length;
      for (const cell of row.cells) {
        for (const match of extractUrls(cell, { mode })) {
          if (window && (match.start < window.from || match.start >= window.to)) continue;
          if (cell.slice(match.start, match.end + 1).includes('\ufffd')) warnings.add(about(path, row, NOT_UTF8));
          links.push({ line: number, match });
        }
      }
      // No URL holds white space, so such a separator cuts none.
      const mayBeCut = table && overflows(row, table) && !/\s/.test(table.separator);
      if (mayBeCut && links.length > countBefore) warnings.add(about(path, row, UNQUOTED_SEPARATOR));
    }
    yield links;
  }
  warnings.end();
}
