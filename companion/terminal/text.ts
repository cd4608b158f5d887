import colors from 'picocolors';

export const PAINT = { error: colors.red, warning: colors.yellow, notice: colors.cyan };

const MAX_CHARACTERS = 160;

export function shorten(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  return characters.slice(0, MAX_CHARACTERS).join('') + (characters.length > MAX_CHARACTERS ? '…' : '');
}

export const andMore = (count: number): string[] =>
  count > 0 ? [`  … and ${count} more; --html and --json list them all`] : [];

/** A heading and the first of its items, or nothing if there are none. */
export const listLines = (title: string, items: string[], max = 10): string[] =>
  items.length === 0
    ? []
    : [
        colors.bold(`${title} (${items.length})`),
        ...items.slice(0, max).map((item) => `  ${item}`),
        ...andMore(items.length - max),
        '',
      ];
