// Reads links that are written without a scheme. The scan meets them at their first dot, or at a port's colon.

import { record, type Scan } from './candidate.ts';
import { ALPHANUMERIC, CJK, classAt, DASH, DIGIT, LABEL, matchesAt, skip, skipBack } from './characters.ts';
import { beginsEmail, readEmail } from './email.ts';
import {
  continuesDefanged,
  isWellFormed,
  labelsEnd,
  lastLabel,
  MAX_HOST_LENGTH,
  nameEnd,
  portEnd,
  trimmedHost,
} from './host.ts';
import { addressesWithin, followsVersionWord, isIpv4, rangeEnds } from './ipv4.ts';
import { CODE_ROOTS, isPlausibleHost } from './plausible.ts';
import { readTail } from './tail.ts';
import { type TldStrength, tldStrength } from './tlds.ts';

/** The host in "example.comand then" or "example.com.conf". */
const GLUED_HOST = /^.+?\.(?:com|net|org|cn)(?=[a-z]*$|[._-])/i;
/** Words such as ".command" and ".network", which only happen to start with a top-level domain. */
const ORDINARY_WORD = /\.(?:comm(?:and|ent|it|on|uni)|comp(?:a[cnrt]|il|let|on|os|res|ut)|combin|netw|organi)[a-z]*$/i;
const AFTER_DEFANGED_DOT = /(?<=[[({](?:\.|dot)[\])}])/iy;
/**
 * The end of a terminal colour code (the "31m" in ESC[31m) or of a string escape (`\u003c`), stuck to a name's front.
 */
const STUCK_CODE = /(?<=\p{Cc}\[[\d;]{0,16})\d{0,3}m|(?<=\\)(?:[nrt](?=www\.)|u00[23][\da-fA-F])/uy;
const BRACKETED_IPV6 = /(?<=(?<![\w\])])(\[[\da-f]{0,4}:[\da-f:.]{1,40}\]))/iy;

function recordHost(scan: Scan, start: number, hostStart: number, host: string): number {
  const { text } = scan;
  const tailStart = portEnd(text, hostStart + host.length);
  const { end, tail } = readTail(text, tailStart, text.charAt(start - 1));
  const authority = tailStart === hostStart + host.length ? host : text.slice(hostStart, tailStart);
  return record(scan, { start, end, kind: 'url', prefix: 'http://', authority, tail, host, disguises: [] });
}

/** The start of a link whose host is at `start`, or -1 if the text before rules a link out, as in "src/app.io". */
function linkStart({ text, aggressive, floor }: Scan, start: number, isSurelyHost: boolean): number {
  switch (text[start - 1]) {
    case '/':
      if (text[start - 2] === '/' && start - 2 >= floor && !/[\w/:]/.test(text.charAt(start - 3))) return start - 2;
      return aggressive && (isSurelyHost || text[start - 2] === '/') ? start : -1;
    case '\\':
    case '%':
      return aggressive && isSurelyHost ? start : -1;
    case '@':
    case '#':
    case '$':
      return aggressive ? start : -1;
    case '.':
      // A leading dot means a dot file or a chain of calls, unless it is an ellipsis or a full stop.
      return isSurelyHost || text[start - 2] === '.' || classAt(text, start - 2) === CJK ? start : -1;
    case ']':
    case ')':
    case '}':
      return matchesAt(AFTER_DEFANGED_DOT, text, start) ? -1 : start;
    default:
      return start;
  }
}

function readIpv4(scan: Scan, start: number, host: string): void {
  const { text } = scan;
  if (text[start - 1] === '@' && readEmail(scan, start - 1, host, /* isIp */ true)) return;
  if (followsVersionWord(text, start) || beginsEmail(text, start + host.length)) return;
  // "ssh root@192.0.2.1" counts as a host. "pkg@1.2.3.4" is a version, but versions seldom have four parts.
  const from = text[start - 1] === '@' ? start : linkStart(scan, start, /* isSurelyHost */ false);
  if (from >= 0) recordHost(scan, from, start, host);
}

/** Reads an IPv4 address or a range of them, and returns whether the name had that form. */
function readNumbers(scan: Scan, start: number, name: string): boolean {
  const hosts = isIpv4(name, scan.aggressive) ? [name] : rangeEnds(name);
  let hostStart = start;
  for (const host of hosts) {
    readIpv4(scan, hostStart, host);
    hostStart += host.length + 1;
  }
  return hosts.length > 0;
}

function readName(scan: Scan, start: number, host: string, strength: TldStrength): void {
  const { text } = scan;
  const end = start + host.length;
  if (!isWellFormed(host)) return;
  if (text[start - 1] === '@' && readEmail(scan, start - 1, host, /* isIp */ false)) return;
  const from = linkStart(scan, start, strength === 'classic' || host.startsWith('www.'));
  if (from < 0 || beginsEmail(text, end)) return;
  if (isPlausibleHost(scan, host, end, strength) || scan.wasDefanged(start, end)) recordHost(scan, from, start, host);
}

/** Reads the hosts inside a longer name, which a reader could still pick out and open. */
function readWithin(scan: Scan, start: number, name: string): void {
  const { text } = scan;
  if (beginsEmail(text, start + name.length) || text[start + name.length] === '(') return;
  const glued = GLUED_HOST.exec(name)?.[0];
  if (glued && isWellFormed(glued) && !ORDINARY_WORD.test(name) && !CODE_ROOTS.has(name.slice(0, name.indexOf('.')))) {
    if (text[start - 1] !== '@' || !readEmail(scan, start - 1, glued, /* isIp */ false))
      recordHost(scan, start, start, glued);
  } else if (text[start - 1] !== '/' && !followsVersionWord(text, start)) {
    for (const { offset, host } of addressesWithin(name)) recordHost(scan, start + offset, start + offset, host);
  }
}

/** Where a name starts, after any escape code, Markdown `_emphasis_` or, in aggressive mode, bullet. */
function nameStart({ text, aggressive, floor }: Scan, dot: number, end: number): number {
  const start = skipBack(text, dot, LABEL, floor);
  const before = text[start - 1];
  if (before === '[' || before === ';' || before === '\\') {
    STUCK_CODE.lastIndex = start;
    if (STUCK_CODE.test(text)) return STUCK_CODE.lastIndex;
  }
  const isEmphasised = text[start] === '_' && text[end - 1] === '_';
  return aggressive || isEmphasised ? skip(text, start, DASH) : start;
}

/** Reads the link, if any, whose host has its first dot at `dot`. Returns the offset at which to resume the scan. */
export function readAtDot(scan: Scan, dot: number): number {
  const { text } = scan;
  if (dot <= scan.floor || !(classAt(text, dot - 1) & LABEL)) return dot + 1;
  const labels = labelsEnd(text, dot - 1);
  const start = nameStart(scan, dot, labels);
  const end = nameEnd(text, start, labels, text.startsWith('www.', start));
  if (end <= dot + 1 || start >= dot) return labels;

  if (continuesDefanged(text, end)) return end;
  const name = trimmedHost(text, start, Math.min(end, start + MAX_HOST_LENGTH + 1), text.charAt(start - 1));
  const topLevel = lastLabel(name);
  const strength = topLevel === name || classAt(topLevel, 0) === DIGIT ? undefined : tldStrength(topLevel);
  if (strength) readName(scan, start, name, strength);
  else if (!(classAt(name, 0) === DIGIT && readNumbers(scan, start, name)) && scan.aggressive)
    readWithin(scan, start, name);
  return Math.max(scan.floor, labels);
}

/** Reads "localhost:3000" or "[::1]:3000". Neither is a link without its port. Returns -1 if there is neither. */
export function readAtPort(scan: Scan, colon: number): number {
  const { text } = scan;
  let host = text.slice(Math.max(0, colon - 'localhost'.length), colon);
  if (text[colon - 1] === ']') {
    BRACKETED_IPV6.lastIndex = colon;
    host = BRACKETED_IPV6.exec(text)?.[1] ?? '';
  } else if (host.toLowerCase() !== 'localhost') {
    return -1;
  }
  const start = colon - host.length;
  if (host === '' || start < scan.floor || classAt(text, start - 1) & ALPHANUMERIC || portEnd(text, colon) === colon)
    return -1;
  const from = linkStart(scan, start, /* isSurelyHost */ false);
  return from < 0 ? -1 : recordHost(scan, from, start, host);
}
