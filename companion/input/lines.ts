import { readText } from './text.ts';

export interface Line {
  number: number;
  text: string;
  /** A very long line is read in overlapping windows. Only URLs that start in this range belong to this window. */
  window?: { from: number; to: number };
}

const MAX_LINE_LENGTH = 512 * 1024;
/** Windows extend this far past each side of a cut, so a URL up to this long lies whole in one of them. */
const OVERLAP = 32 * 1024;
const COLOUR_CODES = /\p{Cc}\[[\d;]*[mK]/gu;

const withoutColours = (text: string): string => (text.includes('\x1b') ? text.replace(COLOUR_CODES, '') : text);

/** Yields a file's lines in batches, because an await for each line would cost more than processing it. */
export async function* readLines(path: string): AsyncGenerator<Line[]> {
  let number = 1;
  let unfinished = '';
  let from = 0;
  let endedInReturn = false;

  function finish(rest: string): Line {
    const text = unfinished + rest;
    const line: Line = from
      ? { number, text, window: { from, to: text.length } }
      : { number, text: withoutColours(text) };
    number++;
    unfinished = '';
    from = 0;
    return line;
  }

  for await (const chunk of readText(path)) {
    const texts = chunk.slice(endedInReturn && chunk.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    endedInReturn = chunk.endsWith('\r');
    const last = texts.pop();
    const lines = texts.map(finish);
    unfinished += last;
    if (unfinished.length > MAX_LINE_LENGTH) {
      lines.push({ number, text: unfinished, window: { from, to: unfinished.length - OVERLAP } });
      unfinished = unfinished.slice(-2 * OVERLAP);
      from = OVERLAP;
    }
    yield lines;
  }
  if (unfinished) yield [finish('')];
}
