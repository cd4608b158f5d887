import { type OpenFile, readText } from './file.ts';

export interface Line {
  number: number;
  text: string;
  /** A very long line is read in overlapping windows. Only URLs that start in this range belong to this window. */
  window?: { from: number; to: number };
}

const MAX_LINE_LENGTH = 512 * 1024;
/** Each window includes this much text from beyond a split, so that a URL up to this long is whole in one window. */
const OVERLAP = 32 * 1024;
const COLOUR_CODES = /\p{Cc}\[[\d;]*[mK]/gu;

const withoutColours = (text: string): string => (text.includes('\x1b') ? text.replace(COLOUR_CODES, '') : text);

/** Yields a file's lines in batches, because an await for each line would cost more than processing it. */
export async function* readLines(file: OpenFile): AsyncGenerator<Line[]> {
  let number = 1;
  let unfinished = '';
  let isWindowed = false;
  let lastChunkEndedInCr = false;

  function finish(rest: string): Line {
    const text = unfinished + rest;
    const line: Line = isWindowed
      ? { number, text, window: { from: OVERLAP, to: text.length } }
      : { number, text: withoutColours(text) };
    number++;
    unfinished = '';
    isWindowed = false;
    return line;
  }

  for await (const chunk of readText(file)) {
    // A CRLF that is split between two chunks counts as one line break.
    const texts = chunk.slice(lastChunkEndedInCr && chunk.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    lastChunkEndedInCr = chunk.endsWith('\r');
    const last = texts.pop();
    const lines = texts.map(finish);
    unfinished += last;
    if (unfinished.length > MAX_LINE_LENGTH) {
      const from = isWindowed ? OVERLAP : 0;
      lines.push({ number, text: unfinished, window: { from, to: unfinished.length - OVERLAP } });
      unfinished = unfinished.slice(-2 * OVERLAP);
      isWindowed = true;
    }
    yield lines;
  }
  if (unfinished) yield [finish('')];
}
