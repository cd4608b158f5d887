import type { Line } from '../../crawler-core/workflows/index.ts';
import { nameOf } from './text.ts';

const MAX_QUOTED_LENGTH = 80;

/** Puts the file and line number before a message. */
export const withLocation = (path: string, { number }: Pick<Line, 'number'>, message: string): string =>
  `${nameOf(path)}:${number}: ${message}`;

export const quoted = (text: string): string =>
  `"${text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text}"`;

export const UNQUOTED_SEPARATOR =
  'This row has more cells than the table has columns, so a URL may be cut. Put cells that hold the separator in quotes.';
export const NOT_UTF8 = 'A URL here has bytes that are not UTF-8. Save the file as UTF-8.';
