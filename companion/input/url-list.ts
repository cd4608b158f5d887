import { UserError } from '../../crawler-core/util/index.ts';
import { hasExtraCells, type Line } from '../../crawler-core/workflows/index.ts';
import { complain, limitedComplaints } from '../terminal/complain.ts';
import { NOT_UTF8, openRows, quoted, UNQUOTED_SEPARATOR, withLocation } from './rows.ts';
import { nameOf } from './text.ts';
import { urlColumn } from './url-column.ts';

const COMMENT = /^(?:#|```)/;

/** A spreadsheet saved with one column may still quote its cells, so the quotes are removed. */
const unquote = (text: string): string =>
  /^"(?:[^"]|"")*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;

/**
 * The entries of a list or of a table's URL column, in batches as they arrive. Only titles, headers, comments and
 * blank lines are skipped silently. The caller decides whether an entry is a URL.
 */
export async function* readUrlList(path: string, chosenColumn?: string): AsyncGenerator<Line[]> {
  const { table, headingEnd, ambiguous, batches } = await openRows(path, chosenColumn !== undefined);
  if (!table && /^(?!1$)\d+$/.test(chosenColumn ?? '')) {
    throw new UserError(`${nameOf(path)} has only one column. If it is a table, add a header line.`);
  }
  if (ambiguous) {
    const advice = 'Add a header line to settle it: "URL", or a name for each column. Or give --column.';
    complain(
      withLocation(
        path,
        ambiguous,
        `${quoted(ambiguous.text)} is read as one URL, but may be a row of a table. ${advice}`,
      ),
    );
  }
  const column = table ? urlColumn(path, table, chosenColumn) : 0;
  const skipped = limitedComplaints();
  for await (const rows of batches) {
    const entries: Line[] = [];
    for (const row of rows) {
      if (row.number <= headingEnd) continue;
      if (row.window)
        throw new UserError(withLocation(path, row, 'This line is too long for a list. Try linksift extract.'));
      const text = table ? (row.cells[column] ?? '') : unquote(row.text.trim());
      // A table's row may begin with #1 or #N/A, so it is a comment only if it has one cell.
      if (COMMENT.test(row.text.trimStart()) && (!table || row.cells.length === 1)) continue;
      if (table && hasExtraCells(row, table)) throw new UserError(withLocation(path, row, UNQUOTED_SEPARATOR));
      if (text.includes('\ufffd') && !/\s/.test(text)) throw new UserError(withLocation(path, row, NOT_UTF8));
      if (/[^\s,;|]/.test(text)) entries.push({ number: row.number, text });
      else if (table && row.cells.some(Boolean)) {
        skipped.add(withLocation(path, row, `Skipped ${quoted(row.text)}, which has no URL in column ${column + 1}.`));
      }
    }
    yield entries;
  }
  skipped.end();
}
