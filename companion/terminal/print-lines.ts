import { printable } from '../../crawler-core/util/index.ts';

const LINES_IN_WRITE = 2000;

const write = (text: string): Promise<boolean> =>
  new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));

/** A line, or its fields, which are printed with tabs between. */
export type Printed = string | string[];

const format = (line: Printed): string => (typeof line === 'string' ? printable(line) : line.map(printable).join('\t'));

/** Prints with backpressure, and stops taking batches when the reader closes the pipe. */
export async function printLines(batches: AsyncIterable<Printed[]>): Promise<void> {
  for await (const lines of batches) {
    for (let start = 0; start < lines.length; start += LINES_IN_WRITE) {
      const part = lines.slice(start, start + LINES_IN_WRITE);
      if (!(await write(`${part.map(format).join('\n')}\n`))) return;
    }
  }
}
