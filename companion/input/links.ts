import { type ExtractMode, extractUrls, type UrlMatch } from '../../crawler-core/urls/index.ts';
import { limitedComplaints } from '../terminal/complain.ts';
import { hasExtraCells, NOT_UTF8, openRows, UNQUOTED_SEPARATOR, withLocation } from './rows.ts';

export interface FoundLink {
  line: number;
  match: UrlMatch;
}

/** Yields a file's links in batches as it is read. A table is scanned cell by cell, so that no link spans two cells. */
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
          // U+FFFD replaces bytes that are not UTF-8. It ends a match, so the character after the match is tested too.
          if (cell.slice(match.start, match.end + 1).includes('\ufffd'))
            warnings.add(withLocation(path, row, NOT_UTF8));
          links.push({ line: number, match });
        }
      }
      // Extra cells suggest that an unquoted URL was split at a separator. A separator with white space cannot be in a
      // URL.
      const mayBeCut = table && hasExtraCells(row, table) && !/\s/.test(table.separator);
      if (mayBeCut && links.length > countBefore) warnings.add(withLocation(path, row, UNQUOTED_SEPARATOR));
    }
    yield links;
  }
  warnings.end();
}
