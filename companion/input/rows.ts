import { setTimeout } from 'node:timers/promises';
import { extractUrls } from '../../crawler-core/urls/index.ts';
import { type Row, toRows } from './cells.ts';
import { type Layout, layoutOf, type TableLayout } from './layout.ts';
import { type Line, readLines } from './lines.ts';
import { nameOf } from './text.ts';

const MAX_QUOTED_LENGTH = 80;
const SAMPLE_LINES = 300;
/** How long the first URL from a slow pipe waits for the rest of the sample. */
const SAMPLE_WAIT_MS = 250;

/** Puts the file and line number before a message. */
export const withLocation = (path: string, { number }: Line, message: string): string =>
  `${nameOf(path)}:${number}: ${message}`;

export const quoted = (text: string): string =>
  `"${text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text}"`;

export const UNQUOTED_SEPARATOR =
  'This row has more cells than the table has columns, so a URL may be cut. Put cells that hold the separator in quotes.';
export const NOT_UTF8 = 'A URL here has bytes that are not UTF-8. Save the file as UTF-8.';

export const hasExtraCells = ({ cells }: Row, { width }: TableLayout): boolean =>
  cells.length > width && cells.slice(width).some(Boolean);

const mayHoldUrl = ({ text }: Line): boolean =>
  /(?:^|[\s",;])\/\S/.test(text) || extractUrls(text, { mode: 'aggressive' }).length > 0;

/** Returns a file's rows in batches, including its titles and header, and the layout that its first lines show. */
export async function openRows(path: string, hasColumn = false): Promise<Layout & { batches: AsyncIterable<Row[]> }> {
  const source = readLines(path);
  let next = source.next();
  let sample: Line[] = [];
  let deadline: Promise<undefined> | undefined;
  while (sample.length < SAMPLE_LINES && !sample.at(-1)?.window) {
    const result = await (deadline ? Promise.race([next, deadline]) : next);
    if (!result || result.done) break;
    sample = sample.concat(result.value);
    next = source.next();
    if (!deadline && result.value.some(mayHoldUrl)) deadline = setTimeout(SAMPLE_WAIT_MS, undefined, { ref: false });
  }
  // Avoids an unhandled rejection. The error is thrown later, where the batches are read.
  next.catch(() => {});
  const layout = layoutOf(sample.slice(0, SAMPLE_LINES), hasColumn || /\.[ct]sv$/i.test(path));

  async function* allLines(): AsyncGenerator<Line[]> {
    yield sample;
    yield (await next).value ?? [];
    yield* source;
  }
  return { ...layout, batches: toRows(allLines(), layout.table?.separator) };
}
