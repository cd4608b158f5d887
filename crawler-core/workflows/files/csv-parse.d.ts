// The part of csv-parse that the core uses. The package's own types would declare all of Node's globals in the core.
export class CsvError extends Error {}
export function parse(
  text: string,
  options: { on_record(cells: string[], context: { lines: number }): null; [option: string]: unknown },
): void;
