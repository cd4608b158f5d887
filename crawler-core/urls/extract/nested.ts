// Finds URLs that are carried inside another URL, plainly or percent-encoded, as by redirectors and archives.
import type { Candidate } from './candidate.ts';
import { scanText } from './scan.ts';

/** Each level reads the rest of the link again, so the depth must be bounded. */
const MAX_DEPTH = 3;
const NESTED = /https?(?::\/\/|(%3A|%253A|:)(?:%2F|%252F|\/){2})[^&]*/gi;

function percentDecoded(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

export function nestedCandidates(text: string, outer: Pick<Candidate, 'start' | 'end'>, depth = 1): Candidate[] {
  const offset = outer.start + 1;
  const inside = text.slice(offset, outer.end);
  if (depth > MAX_DEPTH || !/https?[:%]/i.test(inside)) return [];
  return [...inside.matchAll(NESTED)].flatMap(({ 0: written, 1: encodedColon, index }) => {
    const once = encodedColon ? percentDecoded(written) : written;
    const [inner] = scanText(encodedColon === '%253A' ? percentDecoded(once) : once, /* aggressive */ true);
    if (inner?.start !== 0) return [];
    const start = offset + index;
    const candidate = { ...inner, start, end: start + (encodedColon ? written.length : inner.end) };
    return [candidate, ...nestedCandidates(text, candidate, depth + 1)];
  });
}
