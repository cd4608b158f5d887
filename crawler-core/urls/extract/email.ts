// The part of an address before its "@".

import { record, type Scan } from './candidate.ts';
import { ALPHANUMERIC, classAt, LABEL, matchesAt, STOP } from './characters.ts';
import { portEnd } from './host.ts';
import { readTail } from './tail.ts';

const LONGEST_LOCAL_PART = 64;
const REST_OF_LOCAL_PART = /[\w.+%'-]{0,64}@[\p{L}\d][\p{L}\d-]{0,62}\.\p{L}/uy;
/** In "Email:ana@example.com" the word before the colon is not a user name. */
const MAIL_LABEL = /^(?:e-?mail|mail|mailto|to|from|cc|bcc|contact|sender|smtp)$/i;

function localPartStart({ text, floor }: Scan, end: number): number {
  const limit = Math.max(floor, end - LONGEST_LOCAL_PART);
  let start = end;
  while (start > limit && (classAt(text, start - 1) & LABEL || ".+%'".includes(text.charAt(start - 1)))) {
    if (text[start - 1] === '.' && text[start] === '.') break;
    start--;
  }
  // In JSON, "\nana@example.com" and "\u003cana@example.com".
  if (text[start - 1] === '\\') start += /^(?:[nrt]|u00[\da-f]{2})/i.exec(text.slice(start, end))?.[0].length ?? 0;
  while (start < end && !(classAt(text, start) & ALPHANUMERIC)) start++;
  return start;
}

/** Whether the name that ends at `end` is only the beginning of an address, as in "ana.co+news@example.com". */
export function beginsAddress(text: string, end: number): boolean {
  return classAt(text, end) !== STOP && matchesAt(REST_OF_LOCAL_PART, text, end);
}

/** Reads "user:password@host", and says whether a port or a path rules out that it is also an address. */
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

/** Reads what ends in "@host", and says whether there was anything. */
export function readAddress(scan: Scan, at: number, host: string, isIp: boolean): boolean {
  const { text } = scan;
  const count = scan.readings.length;
  const end = at + 1 + host.length;
  const start = localPartStart(scan, at);
  if (scan.aggressive && text[start - 1] === ':' && readCredentials(scan, start - 1, host, end)) return true;
  // "@ana@example.social" is a handle.
  if (start < at && !isIp && (scan.aggressive || text[start - 1] !== '@')) {
    const authority = text.slice(start, end);
    record(scan, { start, end, kind: 'email', prefix: 'mailto:', authority, tail: '', host, disguises: [] });
  }
  return scan.readings.length > count;
}
