import { printable } from './printable.ts';

/** A spreadsheet runs a cell that starts like a formula, and in some locales it starts a cell at every semicolon. */
function cellOf(value: unknown): string {
  const text = printable(Array.isArray(value) ? value.join(' ') : String(value ?? ''));
  return `"${text.replace(/(^|;)(?=\s*"*[=+\-@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
}

export const csvLine = (cells: unknown[]): string => `${cells.map(cellOf).join(',')}\r\n`;
