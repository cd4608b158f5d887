import { CsvError, parse } from 'csv-parse/sync';
import type { Line } from './lines.ts';

/** A table's record, with the number and text of its first line. If the file is not a table, a line is one cell. */
export interface Row extends Line {
  cells: string[];
}

/** A quote that stays open for more lines than this is read as an ordinary character. */
const MAX_LINES_IN_CELL = 200;

const asOneCell = ({ number, text, window }: Line): Row => ({ number, text, window, cells: [text] });

function splitPlainly({ number, text, window }: Line, separator: string): Row {
  return { number, text, window, cells: window ? [text] : text.split(separator).map((cell) => cell.trim()) };
}

/** In a table whose separator is `, `, a quoted cell may still follow its comma with no space. */
const spacedBeforeQuotes = (text: string, separator: string): string =>
  separator.endsWith(' ') && text.includes(separator)
    ? text.replace(new RegExp(`(?<!")${separator.trim()}(?="[^\\s,;"])`, 'g'), separator)
    : text;

/** Adds the records that come before the first unclosed quote, and returns how many lines they span. */
function addRecords(rows: Row[], lines: Line[], separator: string): number {
  let used = 0;
  try {
    // A window is only part of a very long line, so it cannot be parsed as CSV. The parser gets a blank line in its
    // place, which keeps the line count right, and `on_record` puts the window back as one cell.
    parse(lines.map(({ text, window }) => (window ? '\n' : `${spacedBeforeQuotes(text, separator)}\n`)).join(''), {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: (cells, { lines: end }) => {
        const line = lines[used] as Line;
        rows.push(line.window ? asOneCell(line) : { ...line, cells: cells.map((cell) => cell.trim()) });
        used = end;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
  }
  return used;
}

/** Splits lines into cells. `rest` returns the lines of an unfinished record, and is empty at the end of the file. */
export function splitCells(
  lines: Line[],
  separator: string,
  { isEndOfFile = false } = {},
): { rows: Row[]; rest: Line[] } {
  if (!lines.some(({ text }) => text.includes('"'))) {
    return { rows: lines.map((line) => splitPlainly(line, separator)), rest: [] };
  }
  const rows: Row[] = [];
  for (let rest = lines; ; rest = rest.slice(1)) {
    rest = rest.slice(addRecords(rows, rest, separator));
    const mayGoOn = !isEndOfFile && rest.length <= MAX_LINES_IN_CELL;
    if (!rest[0] || mayGoOn) return { rows, rest };
    rows.push(splitPlainly(rest[0], separator));
  }
}

export async function* toRows(batches: AsyncIterable<Line[]>, separator?: string): AsyncGenerator<Row[]> {
  let unfinished: Line[] = [];
  for await (const lines of batches) {
    const { rows, rest } = separator
      ? splitCells(unfinished.concat(lines), separator)
      : { rows: lines.map(asOneCell), rest: [] };
    unfinished = rest;
    yield rows;
  }
  if (separator) yield splitCells(unfinished, separator, { isEndOfFile: true }).rows;
}
