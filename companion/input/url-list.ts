import { UserError } from '../../crawler-core/util/index.ts';
import { hasExtraCells, type Line, type OpenFile, openFile, readRows } from '../../crawler-core/workflows/index.ts';
import { complain, limitedComplaints } from '../terminal/complain.ts';
import { NOT_UTF8, quoted, UNQUOTED_SEPARATOR, withLocation } from './rows.ts';
import { inputFile, nameOf } from './text.ts';
import { chosenColumn, urlColumn } from './url-column.ts';

/** Each column is given by its name or number. */
export interface Columns {
  column?: string;
  targetColumn?: string;
}

export interface Entry extends Line {
  /** The row's cell in the target column. */
  target?: string;
}

const COMMENT = /^(?:#|```)/;

/** A spreadsheet saved with one column may still quote its cells, so the quotes are removed. */
const unquote = (text: string): string =>
  /^"(?:[^"]|"")*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;

/**
 * The entries of a list or of a table's URL column, in batches as they arrive. Only titles, headers, comments and
 * blank lines are skipped silently. The caller decides whether an entry is a URL.
 */
export async function* readUrlList(path: string, columns: Columns = {}, file?: OpenFile): AsyncGenerator<Entry[]> {
  const hasColumn = (columns.column ?? columns.targetColumn) !== undefined;
  const { table, headingEnd, ambiguous, batches } = await readRows(
    file ?? (await openFile(inputFile(path))),
    hasColumn,
  );
  if (!table && columns.targetColumn !== undefined)
    throw new UserError(`${nameOf(path)} has no row with both a URL and its target, which --target-column needs.`);
  if (!table && /^(?!1$)\d+$/.test(columns.column ?? '')) {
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
  const targetColumn =
    table && columns.targetColumn !== undefined ? chosenColumn(path, table, columns.targetColumn) : undefined;
  const column = table ? urlColumn(path, table, columns.column, targetColumn) : 0;
  const skipped = limitedComplaints();
  for await (const rows of batches) {
    const entries: Entry[] = [];
    for (const row of rows) {
      if (row.number <= headingEnd) continue;
      if (row.window)
        throw new UserError(withLocation(path, row, 'This line is too long for a list. Try linksift extract.'));
      const text = table ? (row.cells[column] ?? '') : unquote(row.text.trim());
      // A table's row may begin with #1 or #N/A, so it is a comment only if it has one cell.
      if (COMMENT.test(row.text.trimStart()) && (!table || row.cells.length === 1)) continue;
      if (table && hasExtraCells(row, table)) throw new UserError(withLocation(path, row, UNQUOTED_SEPARATOR));
      if (text.includes('\ufffd') && !/\s/.test(text)) throw new UserError(withLocation(path, row, NOT_UTF8));
      if (/[^\s,;|]/.test(text)) entries.push({ number: row.number, text, target: row.cells[targetColumn ?? -1] });
      else if (table && row.cells.some(Boolean)) {
        skipped.add(withLocation(path, row, `Skipped ${quoted(row.text)}, which has no URL in column ${column + 1}.`));
      }
    }
    yield entries;
  }
  skipped.end();
}
