/**
 * Decides whether a file is a table. URLs can contain commas and semicolons, so a separator alone proves nothing. It
 * needs a .csv or .tsv name, `--column`, a `sep=` line, a header, or rows of equal length with quoted cells or a status.
 */
import { type Row, splitCells } from './cells.ts';
import type { Line } from './lines.ts';

export interface TableLayout {
  separator: string;
  width: number;
  header?: Row;
  /** The data rows among the file's first lines. */
  samples: Row[];
}

export interface Layout {
  table?: TableLayout;
  /** The number of the last title or header line, or 0. */
  headingEnd: number;
  /** A line that is read as one URL, but would be split into cells if the file were named `.csv`. */
  ambiguous?: Line;
}

/** The separators that cannot be part of a URL come first. */
const SEPARATORS = ['\t', ', ', '; ', ';', ',', '|'];
/** Excel's way of declaring the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?[\s,;]*$/i;
const URL_HEADING = /(?<![a-z])(?:ur[il]|link|href|address|adresse|page|(?:web)?site)s?(?![a-z])|网址|链接|ссылка/i;
const COLUMN_NAME = /^(?!\d)[\p{L}\d _().%#-]{0,40}$/u;
/** This is loose on purpose, so that a mistyped URL is reported and never skipped as a title. */
const URL_START = /^(?:[a-z][a-z\d+.-]*:\/|\/|(?:[\p{L}\d-]+\.)+\p{L}{2,}(?::\d+)?(?:[/?#]|$)|[\w.]+:\d+\/)/iu;
/** An HTTP status that servers really send, or the start of an ISO date. */
const RECORD_FIELD = /^(?:20[0-6]|30[1-8]|4[01]\d|42\d|451|50[0-4]|52\d|999)(?:\.0)?$|^\d{4}-\d\d-\d\d(?:$|[T ])/;
const MAX_TITLE_LINES = 8;
const MAX_ROWS_ABOVE_HEADER = 16;

export const looksLikeUrl = (text: string): boolean => URL_START.test(text);
const holdsUrl = ({ cells }: Row): boolean => cells.some(looksLikeUrl);
const filledCells = ({ cells }: Row): number => cells.filter(Boolean).length;
const namesUrlColumn = ({ cells }: Row): boolean => cells.some((cell) => URL_HEADING.test(cell));

/** Tests that all rows have `width` cells. The last row of a long sample is exempt, as it may be cut short. */
const allHaveWidth = (rows: Row[], width: number): boolean =>
  rows.length > 0 && (rows.length > 2 ? rows.slice(0, -1) : rows).every(({ cells }) => cells.length === width);

/** The header is the fullest row without a URL. Spreadsheets pad a title to the table's width with empty cells. */
function tableWithHeader(rows: Row[], separator: string, isDeclared: boolean): TableLayout | undefined {
  const isProse = ({ text }: Row): boolean => /^[,;]$/.test(separator) && !/[,;]\S/.test(text);
  // Whether data rows come before this candidate header. A short row such as "Site,https://example.com" is not data.
  const isBelowData = (header: Row, index: number): boolean =>
    rows
      .slice(0, index)
      .some((row) => holdsUrl(row) && (looksLikeUrl(row.cells[0] ?? '') || filledCells(row) >= filledCells(header)));
  const [header] = rows
    .slice(0, MAX_ROWS_ABOVE_HEADER)
    .filter((row, index) => row.cells.length > 1 && !isBelowData(row, index))
    .filter((row) => !holdsUrl(row) && !row.text.includes('://') && !isProse(row))
    .sort((a, b) => Number(namesUrlColumn(b)) - Number(namesUrlColumn(a)) || filledCells(b) - filledCells(a));
  if (!header) return undefined;
  const width = header.cells.length;
  const samples = rows.filter(({ number }) => number > header.number);
  const headsUrls =
    (isDeclared || namesUrlColumn(header)) && samples.some((row) => row.cells.length > 1 && holdsUrl(row));
  const headsText =
    (isDeclared || header.cells.every((cell) => COLUMN_NAME.test(cell))) && allHaveWidth(samples, width);
  return headsUrls || headsText ? { separator, width, header, samples } : undefined;
}

/** Without a header, the separator must split every row that holds a URL. */
function tableWithoutHeader(rows: Row[], separator: string): TableLayout | undefined {
  const samples = rows.filter(holdsUrl);
  const widths = samples.map(({ cells }) => cells.length);
  // No URL contains a tab, so rows that are split by tabs may have any length.
  if (separator === '\t' && widths.some((width) => width > 1)) return { separator, width: Infinity, samples };
  return samples.length > 0 && !widths.includes(1) ? { separator, width: Math.min(...widths), samples } : undefined;
}

function hasQuotedRows({ separator, samples }: TableLayout): boolean {
  const opensCellWithQuote = ({ text }: Row): boolean =>
    text.startsWith('"') || (text.includes('"') && text.slice(0, text.indexOf('"')).endsWith(separator));
  return samples.every(opensCellWithQuote) && allHaveWidth(samples, samples[0]?.cells.length ?? 0);
}

/** A URL's own commas stand in a query or between numbers, as in `?7,404` and `/crop/200,200`. */
const endsPlainly = (url: string): boolean => !/[?#]|\d$/.test(url);

/** As `200` does not end `/news,200,title.html` or `/w,200,h/a.png`. A media type has a slash too. */
const continuesUrl = (cell: string): boolean =>
  (!looksLikeUrl(cell) && /[/=&]/.test(cell.replace(/^[a-z]+\/[\w+-]+(;.*)?$/, ''))) ||
  /^[\w-]+\.(html?|php|aspx?|jpe?g|png)$/.test(cell);

/** Whether every line is a URL with a status or a date in one column, as in `https://example.com/login,200`. */
function hasRecordRows({ width, samples }: TableLayout, lines: Line[]): boolean {
  const rows = new Set(samples.map(({ number }) => number));
  if (!allHaveWidth(samples, width) || lines.some(({ number, text }) => !rows.has(number) && text.includes('://')))
    return false;
  const columns = Array.from({ length: width }, (_, index) => samples.map(({ cells }) => cells[index] ?? ''));
  return (
    // A URL that gave no answer has no status, so most rows are enough.
    columns.some((cells) => cells.filter((cell) => RECORD_FIELD.test(cell)).length > cells.length / 2) &&
    samples.some(({ cells }) => endsPlainly(cells.find(looksLikeUrl) ?? '') && !cells.slice(1).some(continuesUrl))
  );
}

/** Returns the last of the title lines above the first URL. A lone lowercase word is more likely a mistake. */
function lastTitle(lines: Line[], firstUrl: Line | undefined): Line | undefined {
  const above = lines.filter(({ number }) => number < (firstUrl?.number ?? Infinity));
  const isTitle = ({ text }: Line): boolean =>
    !/:\/|^"?(?:mailto|news):\S|(?:^|[\s"])\/\w|www\./.test(text) &&
    (URL_HEADING.test(text) ? !text.includes('/') : firstUrl !== undefined && !/^[a-z\d_./?=-]+$/.test(text.trim()));
  const end = above.findIndex((line) => !isTitle(line));
  return above.length > MAX_TITLE_LINES ? undefined : (end < 0 ? above : above.slice(0, end)).at(-1);
}

/** `isCalledTable` is set when the file's name or `--column` says that it is a table. */
export function layoutOf(sample: Line[], isCalledTable: boolean): Layout {
  const lines = sample.filter(({ text, window }) => !window && /\S/.test(text) && !/^(?:# |```)/.test(text));
  const givenSeparator = SEPARATOR_LINE.exec(lines[0]?.text ?? '')?.[1];
  const separatorLine = givenSeparator ? lines.shift() : undefined;
  const isDeclared = isCalledTable || givenSeparator !== undefined;
  const splits = (givenSeparator ? [givenSeparator] : SEPARATORS).map((separator) => ({
    separator,
    rows: splitCells(lines, separator, { isEndOfFile: true }).rows.filter(filledCells),
  }));

  const headed = splits.flatMap(({ rows, separator }) => tableWithHeader(rows, separator, isDeclared) ?? []);
  const best = headed.find(({ header }) => header && namesUrlColumn(header)) ?? headed[0];
  if (best?.header) return { table: best, headingEnd: best.header.number };

  const firstUrl = lines.find(({ text }) => looksLikeUrl(text.trim().replace(/^"/, '')));
  const title = lastTitle(lines, firstUrl) ?? separatorLine;
  const headingEnd = title?.number ?? 0;
  const isOneColumn = /^\W*(?:ur[il]|link)s?\W*$/i.test(title?.text ?? '');
  if (isOneColumn) return { headingEnd };

  const tables = splits.flatMap(({ rows, separator }) => tableWithoutHeader(rows, separator) ?? []);
  const table =
    tables.find(hasQuotedRows) ?? (isDeclared ? tables[0] : tables.find((each) => hasRecordRows(each, lines)));
  if (table) return { table, headingEnd: (lastTitle(lines, table.samples[0]) ?? separatorLine)?.number ?? 0 };
  // In /a;jsessionid=1 or /w_9,h_9/a.png, what follows the separator is plainly part of the URL.
  const mayBeRow = ({ cells }: Row): boolean =>
    !/[=/&]/.test(cells.at(-1) ?? '') && !/\s/.test(cells.find(looksLikeUrl) ?? '');
  return { headingEnd, ambiguous: tables.flatMap(({ samples }) => samples).find(mayBeRow) };
}
