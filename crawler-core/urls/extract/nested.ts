// URLs carried inside another URL, plainly or percent-encoded, as redirectors and archives do.
import type { Reading } from './candidate.ts';
import { scanText } from './scan.ts';

/** Each level reads the rest of the link again, so the depth must be bounded. */
const DEEPEST = 3;
const NESTED = /https?(?::\/\/|(%3A|%253A|:)(?:%2F|%252F|\/){2})[^&]*/gi;

function percentDecoded(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

export function nestedReadings(text: string, outer: Pick<Reading, 'start' | 'end'>, depth = 1): Reading[] {
  const offset = outer.start + 1;
  const inside = text.slice(offset, outer.end);
  if (depth > DEEPEST || !/https?[:%]/i.test(inside)) return [];
  return [...inside.matchAll(NESTED)].flatMap(({ 0: written, 1: encodedColon, index }) => {
    const once = encodedColon ? percentDecoded(written) : written;
    const [inner] = scanText(encodedColon === '%253A' ? percentDecoded(once) : once, true);
    if (inner?.start !== 0) return [];
    const start = offset + index;
    const reading = { ...inner, start, end: start + (encodedColon ? written.length : inner.end) };
    return [reading, ...nestedReadings(text, reading, depth + 1)];
  });
}
