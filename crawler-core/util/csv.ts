import { printable } from './printable.ts';

/**
 * Quotes a value as a CSV cell. A spreadsheet would evaluate text such as `=1+1` as a formula, so an apostrophe is put
 * before it. The same is done after each semicolon, which some locales read as the column separator.
 */
function cellOf(value: unknown): string {
  const text = printable(Array.isArray(value) ? value.join(' ') : String(value ?? ''));
  return `"${text.replace(/(^|;)(?=\s*"*[=+\-@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
}

export const csvLine = (cells: unknown[]): string => `${cells.map(cellOf).join(',')}\r\n`;
