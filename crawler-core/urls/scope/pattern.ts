import { decodePercent } from '../web-url.ts';

/** `*` stands for anything, slashes included. No pattern can make this slow. */
function fits(text: string, pattern: string): boolean {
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
  const fromHost = url.slice(url.indexOf('//') + 2);
  const part = pattern.startsWith('/')
    ? fromHost.slice(fromHost.indexOf('/'))
    : pattern.includes('://')
      ? url
      : fromHost;
  return fits(url, pattern) || fits(part, pattern) || (part.includes('%') && fits(decodePercent(part), pattern));
}
