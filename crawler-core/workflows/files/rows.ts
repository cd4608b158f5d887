import { extractUrls } from '../../urls/extract/index.ts';
import { type Row, toRows } from './cells.ts';
import { hasExtension, type OpenFile } from './file.ts';
import { type Layout, layoutOf, type TableLayout } from './layout.ts';
import { type Line, readLines } from './lines.ts';

export interface Rows extends Layout {
  batches: AsyncIterable<Row[]>;
}

const SAMPLE_LINES = 300;
/** How long the first URL from a slow pipe waits for the rest of the sample. */
const SAMPLE_WAIT_MS = 250;

export const hasExtraCells = ({ cells }: Row, { width }: TableLayout): boolean =>
  cells.length > width && cells.slice(width).some(Boolean);

const mayHoldUrl = ({ text }: Line): boolean =>
  /(?:^|[\s",;])\/\S/.test(text) || extractUrls(text, { mode: 'aggressive' }).length > 0;

const whenAborted = (signal: AbortSignal): Promise<undefined> =>
  new Promise((resolve) => signal.addEventListener('abort', () => resolve(undefined)));

/** Returns a file's rows in batches, including its titles and header, and the layout that its first lines show. */
export async function readRows(file: OpenFile, hasColumn = false): Promise<Rows> {
  const source = readLines(file);
  let next = source.next();
  let sample: Line[] = [];
  let deadline: Promise<undefined> | undefined;
  while (sample.length < SAMPLE_LINES && !sample.at(-1)?.window) {
    const result = await (deadline ? Promise.race([next, deadline]) : next);
    if (!result || result.done) break;
    sample = sample.concat(result.value);
    next = source.next();
    if (!deadline && result.value.some(mayHoldUrl)) deadline = whenAborted(AbortSignal.timeout(SAMPLE_WAIT_MS));
  }
  // Avoids an unhandled rejection. The error is thrown later, where the batches are read.
  next.catch(() => {});
  const layout = layoutOf(sample.slice(0, SAMPLE_LINES), hasColumn || hasExtension(file, ['csv', 'tsv']));

  async function* allLines(): AsyncGenerator<Line[]> {
    yield sample;
    yield (await next).value ?? [];
    yield* source;
  }
  return { ...layout, batches: toRows(allLines(), layout.table?.separator) };
}
