/**
 * Breaks every scheme, dot and "@", so that a URL nested in the query cannot be clicked either. Unlike `defang`, it needs
 * no extractor, which would double the size of the one-file report.
 */
export function bracket(text: string): string {
  return text.replace(/(h)tt(ps?)(?=:\/\/)/gi, '$1xx$2').replace(/:\/\/|[.@。．｡]|(?<=[a-z\]]):/gi, '[$&]');
}
