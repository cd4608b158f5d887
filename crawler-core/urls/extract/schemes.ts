// Reads links that begin with a scheme. The scan meets them at their colon.
import { wordSet } from '../../util/word-set.ts';
import { type Disguise, record, type Scan } from './candidate.ts';
import { ALPHANUMERIC, classAt, DIGIT, LABEL, matchEnd, matchesAt, skip } from './characters.ts';
import { continuesDefanged, isWellFormed, labelsEnd, lastLabel, nameEnd, portEnd, trimmedHost } from './host.ts';
import { readPath, readTail } from './tail.ts';
import { tldStrength } from './tlds.ts';

/** Browsers accept any slashes after these schemes, and readers see them even when they are glued to a word. */
const WEB_SCHEME = /(?:https?|ftp)$/;
/** These need `//` and a host. Schemes that run code or carry their content (`javascript:`, `data:`) are never links. */
const HOST_SCHEMES = wordSet(`
  gopher nntp prospero telnet wais news
  ftps sftp tftp ssh git svn rsync smb nfs ws wss irc ircs ldap ldaps rtsp rtmp mms gemini webcal`);
const MAX_SCHEME_LENGTH = 12;

const SLASHES = /(?:\\u002f|&#x2f;|&#47;|[/\\]){0,8}/iy;
const TWO_SLASHES = /^(?:\\?\/|\\u002f|&#x2f;|&#47;){2}$/i;
/**
 * The user name and password before a host. They may hold the look-alike slash of "bank.example∕login@evil.example".
 * Commas, quotes and parentheses count only in a password: elsewhere they separate a link from an e-mail address.
 */
const USERINFO = /[\w.~%!$&*+=:^@\u00c0-\u1fff\u2044\u2215-]*@|[\w-]{1,64}:(?!\d{1,5}\W)[!$-.\d:;=A-Z^_a-z~]{1,64}@/y;
const SHORT_USERINFO = /[\w.~%!$&*+=:-]{0,64}@/y;
const IPV6 = /\[[\dA-Fa-f:.]{2,45}\]/y;
const PERCENT_ENCODED_HOST = /[\w.-]{0,253}%[\dA-Fa-f]{2}(?:%[\dA-Fa-f]{2}|[\w-]|\.(?=[\w%])){0,759}/y;
/** A CJK host whose top-level domain is unknown. It counts only if a slash, a colon or white space marks its end. */
const UNLISTED_CJK_HOST =
  /(?:(?:[\u3040-\ud7af]{1,63}|[a-z\d-]{1,63})\.){1,4}(?:[\u3040-\ud7af]{2,6}|[a-z]{2,63})(?=[/:\s]|$)/y;
/** The IP address 1.0.0.0 as one number. A smaller number after `http://` is not taken for a host. */
const MIN_NUMERIC_HOST = 2 ** 24;
/** A host that stops short of its top-level domain at an empty or percent-encoded label. */
const BROKEN_LABEL = /\.\.\w|\.?%[\dA-Fa-f]{2}/y;
const AUTHORITY = /[^\s/"'<>,;()\u2000-\uffff]*/y;

const MAILBOX = String.raw`[\w.%+'=&\u00c0-\u1fff-]{0,128}@[\w\u00c0-\u1fff-]{1,63}(?:\.[\w\u00c0-\u1fff-]{1,63}){0,16}`;
const MAILBOXES = new RegExp(`${MAILBOX}(?:,${MAILBOX}){0,32}`, 'y');
const NEWSGROUP_OR_ARTICLE =
  /[\w.$%+-]{1,128}@[\w.-]{0,252}\w|[a-z][a-z\d]{0,31}(?:\.[a-z\d][\w+-]{0,63}){1,16}(?![\w/@]|\.\w)/y;
/** As in "good news:example.com is back". */
const SITE_IN_THE_NEWS = /www\.|[a-z\d]{1,32}\.(?:com|org|net)\b(?![.@]\w)/y;
const FILE_PATH = /[/\\]{1,5}[\p{L}\p{N}_.~%]/uy;

function hostEndAt({ text, aggressive }: Scan, start: number): number {
  if (text[start] === '[') return Math.max(start, matchEnd(IPV6, text, start));
  const labels = labelsEnd(text, start);
  if (aggressive && (text[labels] === '%' || text.startsWith('.%', labels))) {
    return Math.max(labels, matchEnd(PERCENT_ENCODED_HOST, text, start));
  }
  const end = nameEnd(text, start, labels, /* hasSchemeOrWww */ true);
  const isOneLabel = end === skip(text, start, LABEL);
  return isOneLabel ? Math.max(end, matchEnd(UNLISTED_CJK_HOST, text, start)) : end;
}

function isAcceptable({ text, aggressive }: Scan, host: string, end: number, hasTwoSlashes: boolean): boolean {
  if (host === '' || continuesDefanged(text, end)) return false;
  if (skip(host, 0, DIGIT) === host.length) return aggressive && Number(host) >= MIN_NUMERIC_HOST;
  if (!hasTwoSlashes && !/^(?:\d+\.){3}\d+$/.test(host) && !(host.includes('.') && tldStrength(lastLabel(host))))
    return false;
  if (aggressive) return /[^._-]/.test(host);
  return isWellFormed(host) && !(matchesAt(BROKEN_LABEL, text, end) && !tldStrength(lastLabel(host)));
}

function readAuthority(scan: Scan, start: number, colon: number, scheme: string): number {
  const { text } = scan;
  const userStart = matchEnd(SLASHES, text, colon + 1);
  const slashes = text.slice(colon + 1, userStart);
  const hasTwoSlashes = slashes === '//' || TWO_SLASHES.test(slashes);
  if (!hasTwoSlashes && HOST_SCHEMES.has(scheme)) return colon + 1;

  // Without slashes, the search for "@" is kept short, or "http:http:http:…" would take quadratic time.
  const hostStart = Math.max(userStart, matchEnd(slashes ? USERINFO : SHORT_USERINFO, text, userStart));
  const charBeforeLink = text.charAt(start - 1);
  const nameEnds = hostEndAt(scan, hostStart);
  const host = trimmedHost(text, hostStart, nameEnds, charBeforeLink);
  const hostEnd = hostStart + host.length;
  if (!isAcceptable(scan, host, hostEnd, hasTwoSlashes)) {
    return hasTwoSlashes && !scan.aggressive
      ? labelsEnd(text, text[hostEnd] === '.' ? hostEnd + 1 : hostEnd)
      : colon + 1;
  }

  const tailStart = portEnd(text, hostEnd);
  const backslashed = !hasTwoSlashes && slashes.includes('\\') && !slashes.includes('/');
  const { end, tail } = readTail(text, tailStart, charBeforeLink, backslashed);
  const disguises: Disguise[] = hasTwoSlashes ? [] : ['irregular-slashes'];
  if (hostStart > userStart && scheme.startsWith('http')) disguises.push('userinfo');
  const prefix = `${scheme}://`;
  const authority = text.slice(userStart, tailStart);
  return record(scan, { start, end, kind: 'url', prefix, authority, tail, host, disguises });
}

function readMailto(scan: Scan, start: number, colon: number): number {
  const { text } = scan;
  const query = matchEnd(MAILBOXES, text, colon + 1);
  if (query < 0 || continuesDefanged(text, query) || (text[colon + 1] === '@' && !scan.aggressive)) return colon + 1;
  const authority = text.slice(colon + 1, query);
  const { end, tail } = text[query] === '?' ? readTail(text, query, text.charAt(start - 1)) : { end: query, tail: '' };
  const host = authority.split(/[@,]/)[1] ?? '';
  return record(scan, { start, end, kind: 'url', prefix: 'mailto:', authority, tail, host, disguises: [] });
}

function readNews(scan: Scan, start: number, colon: number): number {
  const end = matchEnd(NEWSGROUP_OR_ARTICLE, scan.text, colon + 1);
  if (end < 0 || matchesAt(SITE_IN_THE_NEWS, scan.text, colon + 1)) return colon + 1;
  const tail = scan.text.slice(colon + 1, end);
  return record(scan, { start, end, kind: 'url', prefix: 'news:', authority: '', tail, host: '', disguises: [] });
}

function readFile(scan: Scan, start: number, colon: number): number {
  const { text } = scan;
  if (!matchesAt(FILE_PATH, text, colon + 1)) return colon + 1;
  const { end, tail } = readPath(text, colon + 1, text.charAt(start - 1), /* backslashed */ true);
  const host = /^[/\\]{2}([^/\\?#:|]+)(?:[/\\?#]|$)/.exec(tail)?.[1] ?? '';
  return record(scan, { start, end, kind: 'url', prefix: 'file:', authority: '', tail, host, disguises: [] });
}

function isAsciiLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

/** Reads the link, if any, whose scheme ends at `colon`. Returns the offset at which to resume the scan. */
export function readAtScheme(scan: Scan, colon: number): number {
  const { text } = scan;
  const limit = Math.max(scan.floor, colon - MAX_SCHEME_LENGTH);
  let start = colon;
  while (start > limit && isAsciiLetter(text.charCodeAt(start - 1))) start--;
  const word = text.slice(start, colon).toLowerCase();
  if (word === 'https' || word === 'http') return readAuthority(scan, start, colon, word);
  const hasSlashes = text.startsWith('//', colon + 1);

  if (!(classAt(text, start - 1) & ALPHANUMERIC)) {
    if (word === 'mailto') return readMailto(scan, start, colon);
    if (word === 'file') return readFile(scan, start, colon);
    if (word === 'news' && !hasSlashes) return readNews(scan, start, colon);
    if (HOST_SCHEMES.has(word)) return readAuthority(scan, start, colon, word);
  }
  const scheme = WEB_SCHEME.exec(word)?.[0];
  if (scheme) return readAuthority(scan, colon - scheme.length, colon, scheme);
  // Skip the host of an unknown scheme, so that "postgres://user:secret@db.example.com" yields no site or e-mail.
  const isUnknownScheme = hasSlashes && word !== '' && !scan.aggressive;
  return isUnknownScheme ? matchEnd(AUTHORITY, text, colon + 3) : colon + 1;
}
