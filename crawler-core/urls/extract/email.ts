// Reads what stands before an "@": the local part of an e-mail address, or a user name and password.

import { record, type Scan } from './candidate.ts';
import { ALPHANUMERIC, classAt, LABEL, matchesAt, STOP } from './characters.ts';
import { portEnd } from './host.ts';
import { readTail } from './tail.ts';

const MAX_LOCAL_PART_LENGTH = 64;
const REST_OF_LOCAL_PART = /[\w.+%'-]{0,64}@[\p{L}\d][\p{L}\d-]{0,62}\.\p{L}/uy;
/** In "Email:ana@example.com" the word before the colon is not a user name. */
const MAIL_LABEL = /^(?:e-?mail|mail|mailto|to|from|cc|bcc|contact|sender|smtp)$/i;

function localPartStart({ text, floor }: Scan, end: number): number {
  const limit = Math.max(floor, end - MAX_LOCAL_PART_LENGTH);
  let start = end;
  while (start > limit && (classAt(text, start - 1) & LABEL || ".+%'".includes(text.charAt(start - 1)))) {
    if (text[start - 1] === '.' && text[start] === '.') break;
    start--;
  }
  // Skips a JSON escape, as in "\nana@example.com" and "\u003cana@example.com".
  if (text[start - 1] === '\\') start += /^(?:[nrt]|u00[\da-f]{2})/i.exec(text.slice(start, end))?.[0].length ?? 0;
  while (start < end && !(classAt(text, start) & ALPHANUMERIC)) start++;
  return start;
}

/** Whether the name that ends at `end` only starts an e-mail address, as "ana.co" does in "ana.co+news@example.com". */
export function beginsEmail(text: string, end: number): boolean {
  return classAt(text, end) !== STOP && matchesAt(REST_OF_LOCAL_PART, text, end);
}

/** Reads "user:password@host". Returns true if a port or a path shows that it cannot be an e-mail address too. */
function readCredentials(scan: Scan, colon: number, host: string, hostEnd: number): boolean {
  const { text } = scan;
  const start = localPartStart(scan, colon);
  if (start === colon || MAIL_LABEL.test(text.slice(start, colon))) return false;
  const tailStart = portEnd(text, hostEnd);
  const { end, tail } = readTail(text, tailStart, text.charAt(start - 1));
  const authority = text.slice(start, tailStart);
  record(scan, { start, end, kind: 'url', prefix: 'http://', authority, tail, host, disguises: ['userinfo'] });
  return end > hostEnd;
}

/** Reads the text that ends in "@host", and returns whether that made a candidate. */
export function readEmail(scan: Scan, at: number, host: string, isIp: boolean): boolean {
  const { text } = scan;
  const count = scan.candidates.length;
  const end = at + 1 + host.length;
  const start = localPartStart(scan, at);
  if (scan.aggressive && text[start - 1] === ':' && readCredentials(scan, start - 1, host, end)) return true;
  // "@ana@example.social" is a social media handle, which only aggressive mode reports.
  if (start < at && !isIp && (scan.aggressive || text[start - 1] !== '@')) {
    const authority = text.slice(start, end);
    record(scan, { start, end, kind: 'email', prefix: 'mailto:', authority, tail: '', host, disguises: [] });
  }
  return scan.candidates.length > count;
}
