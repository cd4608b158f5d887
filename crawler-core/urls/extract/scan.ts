// Every link has a dot in its host or a colon after its scheme, and prose has few of either before anything but a
// space. So the scan leaps from one such anchor to the next and grows a link outwards from it.
//
// The scan takes linear time because each step resumes at the end of the text it has read, and any lookaround, to
// either side, is limited to a fixed number of characters.
import { readAtDot, readAtPort } from './bare.ts';
import type { Candidate, Scan } from './candidate.ts';
import { classAt, DIGIT } from './characters.ts';
import { readAtScheme } from './schemes.ts';

const ANCHOR = /[.:][^\s.]/g;

const never = (): boolean => false;

function readAtColon(scan: Scan, colon: number): number {
  const end = classAt(scan.text, colon + 1) === DIGIT ? readAtPort(scan, colon) : -1;
  return end < 0 ? readAtScheme(scan, colon) : end;
}

/** Finds the candidate links in a text, from left to right. */
export function scanText(text: string, aggressive: boolean, wasDefanged: Scan['wasDefanged'] = never): Candidate[] {
  const scan: Scan = { text, aggressive, wasDefanged, candidates: [], floor: 0 };
  ANCHOR.lastIndex = 0;
  while (ANCHOR.test(text)) {
    const anchor = ANCHOR.lastIndex - 2;
    const next = text[anchor] === '.' ? readAtDot(scan, anchor) : readAtColon(scan, anchor);
    ANCHOR.lastIndex = Math.max(next, anchor + 1);
  }
  return scan.candidates;
}
