import { decodePercent, pathStartOf } from '../web-url.ts';

/** `*` stands for anything, slashes included. No pattern can make this slow. */
function matchesGlob(text: string, pattern: string): boolean {
  const [first = '', ...rest] = pattern.split(/\*+/);
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.length - at >= last.length && text.endsWith(last);
}

/** A pattern may be written for the whole URL, without its scheme, or from the `/` of its path on, escaped or not. */
export function matchesPattern(url: string, pattern: string): boolean {
  const fromHost = pattern.includes('://') ? url : url.slice(url.indexOf('//') + 2);
  const part = pattern.startsWith('/') ? url.slice(pathStartOf(url)) : fromHost;
  return (
    matchesGlob(url, pattern) ||
    matchesGlob(part, pattern) ||
    (part.includes('%') && matchesGlob(decodePercent(part), pattern))
  );
}
