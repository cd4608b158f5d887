import { UserError } from '../../crawler-core/util/index.ts';
import { looksLikeUrl, type Row, type TableLayout } from '../../crawler-core/workflows/index.ts';
import { quoted, withLocation } from './rows.ts';

const MAIN_COLUMN = /^(?:url|uri|link|address)s?$/i;

export function chosenColumn(path: string, { header, samples }: TableLayout, choice: string): number {
  const row = header ?? (samples[0] as Row);
  const named = header?.cells.findIndex((name) => name.toLowerCase() === choice.trim().toLowerCase()) ?? -1;
  if (named >= 0) return named;
  if (/^[1-9]\d*$/.test(choice) && Number(choice) <= row.cells.length) return Number(choice) - 1;
  const names = header ? `, or one of ${header.cells.filter(Boolean).map(quoted).join(', ')}` : '';
  throw new UserError(
    withLocation(path, row, `No column is ${quoted(choice)}. Give 1 to ${row.cells.length}${names}.`),
  );
}

/** The index of the column that the user chose, or else of the one that holds the URLs and is not `taken`. */
export function urlColumn(path: string, table: TableLayout, choice: string | undefined, taken?: number): number {
  if (choice !== undefined) return chosenColumn(path, table, choice);
  const { header, samples } = table;
  const columnsWith = (test: (cell: string) => boolean): number[] => [
    ...new Set(
      samples.flatMap(({ cells }) => cells.flatMap((cell, index) => (index !== taken && test(cell) ? [index] : []))),
    ),
  ];
  const possible = columnsWith(looksLikeUrl);
  const named = possible.filter((index) => MAIN_COLUMN.test(header?.cells[index] ?? ''));
  // A column of full URLs is preferred to one of domains or file names.
  const full = columnsWith((cell) => /^https?:\/\//i.test(cell));
  const columns = [named, full].find(({ length }) => length > 0) ?? possible;
  if (columns.length <= 1) return columns[0] ?? 0;

  const names = columns.map((index) => (header?.cells[index] ? quoted(header.cells[index]) : index + 1));
  const message = `Columns ${names.join(' and ')} hold URLs. Choose one, as in --column ${names[0]}.`;
  throw new UserError(withLocation(path, header ?? (samples[0] as Row), message));
}
