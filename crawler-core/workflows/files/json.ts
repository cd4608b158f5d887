// JSON is read line by line, so that an export of any size streams and a damaged one loses nothing. No parser is
// needed for that: a quote ends a link anyway, and a backslash stands only in a string.
import type { Row } from './cells.ts';

const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;

/** Whether a text opens as an object does, or as an array of objects or strings. */
export const isJson = (start: string): boolean => /^\s*(?:\[\s*)?[[{]\s*"(?:[^"\\]|\\.){0,999}"\s*[:,\]]/.test(start);

const unescaped = (text: string): string => text.replace(ESCAPE, (written) => JSON.parse(`"${written}"`));

/** A line of JSON with the escapes in its strings undone. */
export function unescapeJson(row: Row): Row {
  const { text, window } = row;
  if (!text.includes('\\')) return row;
  const moved = (offset: number): number => unescaped(text.slice(0, offset)).length;
  return { ...row, cells: [unescaped(text)], window: window && { from: moved(window.from), to: moved(window.to) } };
}
