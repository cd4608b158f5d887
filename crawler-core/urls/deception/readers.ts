// The ways in which a redirector's URL holds its target.
import { decodePercent } from '../web-url.ts';

export type Reader = (url: URL) => string | undefined;

/** The registrable domain, what the host and path must match, and where the target is. */
export type Wrapper = [domain: RegExp, place: RegExp, read: Reader];

export const parameter =
  (...names: string[]): Reader =>
  ({ searchParams }) =>
    names.map((name) => searchParams.get(name) ?? '').find(Boolean);

export const inPath =
  (pattern: RegExp): Reader =>
  ({ pathname }) =>
    decodePercent(pattern.exec(pathname)?.[1] ?? '');

/** Returns a character for each byte, or nothing if the text is not in base 64. */
export function fromBase64(text = ''): string {
  try {
    return atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return '';
  }
}
