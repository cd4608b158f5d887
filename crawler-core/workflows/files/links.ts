/** Reads the links of a file of any format. The command `extract` and the Paste box both use it. */
import { type Row, toRows } from './cells.ts';
import { hasExtension, type InputFile, openFile, startOf } from './file.ts';
import type { Finder, FoundBatch } from './found.ts';
import { isJson, unescapeJson } from './json.ts';
import type { TableLayout } from './layout.ts';
import { readLines } from './lines.ts';
import { isMail, readMessages } from './mailbox.ts';
import { areMostlyMisread, certainMatches, isMisread } from './misread.ts';
import { hasExtraCells, readRows } from './rows.ts';

function linksOfRows(rows: Row[], find: Finder, table?: TableLayout): FoundBatch {
  const { links, problems }: FoundBatch = { links: [], problems: [] };
  const areMisread = areMostlyMisread(rows);
  for (const row of rows) {
    const { window, number: line } = row;
    const countBefore = links.length;
    const isDamaged = isMisread(row.text) || row.cells.some(isMisread);
    if (isDamaged) problems.push({ line, kind: 'encoding' });
    for (const cell of row.cells) {
      for (const match of areMisread || isDamaged ? certainMatches(cell, find(cell)) : find(cell)) {
        if (!window || (match.start >= window.from && match.start < window.to)) links.push({ line, match });
      }
    }
    // Extra cells suggest that an unquoted URL was split at a separator. One with white space cannot be in a URL.
    const mayBeCut = table && hasExtraCells(row, table) && !/\s/.test(table.separator);
    if (mayBeCut && links.length > countBefore) problems.push({ line, kind: 'extra-cells' });
  }
  return { links, problems };
}

/** Yields a file's links in batches as it is read. A table is scanned cell by cell, so that no link spans two cells. */
export async function* readLinks(input: InputFile, find: Finder): AsyncGenerator<FoundBatch> {
  const file = await openFile(input);
  const start = startOf(file);
  if (isMail(start, hasExtension(file, ['eml', 'mbox']))) {
    const { linksOfMail } = await import('./mail.ts');
    for await (const message of readMessages(file)) yield linksOfMail(message, find);
  } else if (isJson(start) || hasExtension(file, ['json', 'jsonl', 'ndjson'])) {
    for await (const rows of toRows(readLines(file))) yield linksOfRows(rows.map(unescapeJson), find);
  } else {
    const { table, batches } = await readRows(file);
    for await (const rows of batches) yield linksOfRows(rows, find, table);
  }
}
