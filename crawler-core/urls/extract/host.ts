// Finds where a host ends in running text, and whether it is well formed. A "name" is any run of dotted labels, such as
// "example.com" or "notes.txt", that may turn out to be a host.
import { CJK, classAt, DIGIT, EMOJI, LABEL, matchEnd, matchesAt, skip, skipBack } from './characters.ts';
import { cjkTldEnd, tldStrength } from './tlds.ts';

export const MAX_HOST_LENGTH = 253;
const MAX_LABEL_LENGTH = 63;
/** CJK prose has no spaces to end the search for a top-level domain, so the search gives up after this many labels. */
const MAX_CJK_HOST_LABELS = 4;
const DOT = 0x2e;

/** CJK (Chinese, Japanese, Korean) and emoji may be part of a host, or text that follows it without a space. */
const CJK_OR_EMOJI = CJK | EMOJI;

const CAPITALISED = /^\p{Lu}\p{Ll}*$/u;
const GLUED_SCHEME = /\.?(?:https?|ftp)$/i;
/** As in "example.com-based" and "example.com--and then". */
const HYPHENATED_TLD = /^(?:com|org|net|edu|gov)(?=-)|^[a-z]+(?=--|-$)/i;
const DEFANGED_DOT = /[[({](?:\.|dot)[\])}]/iy;
const PORT = /:\d+(?![\dA-Za-z])/y;

/** The end of the labels that begin at `start`, joined by single dots. */
export function labelsEnd(text: string, start: number): number {
  let end = skip(text, start, LABEL);
  while (end > start && text.charCodeAt(end) === DOT && classAt(text, end + 1) & LABEL)
    end = skip(text, end + 1, LABEL);
  return end;
}

export function lastLabel(host: string): string {
  let start = host.length;
  while (start > 0 && host.charCodeAt(start - 1) !== DOT) start--; // several times faster than lastIndexOf
  return host.slice(start);
}

/** Whether the text up to `end` is already a whole host. If so, CJK after it is prose, as in "example.com很好". */
function isComplete(text: string, start: number, end: number): boolean {
  const labelStart = skipBack(text, end, LABEL, start);
  const label = text.slice(labelStart, end);
  if (labelStart === start) return label === 'localhost';
  if (text.charCodeAt(labelStart - 1) !== DOT || label === '') return false;
  const strength = tldStrength(label);
  if (text.charCodeAt(end) === DOT && strength === 'ambiguous') return false;
  return strength !== undefined || skip(text, labelStart, DIGIT) === end;
}

/** The end of a host such as "例子.com" or "i❤.ws", or -1 if no dot is followed by a known top-level domain. */
function cjkOrEmojiHostEnd(text: string, start: number): number {
  let dots = 0;
  for (let index = start; index < start + MAX_HOST_LENGTH; index++) {
    if (classAt(text, index) & (LABEL | CJK_OR_EMOJI)) continue;
    if (text.charCodeAt(index) !== DOT || index === start || ++dots > MAX_CJK_HOST_LABELS) break;
    // At each dot, test whether a top-level domain follows.
    const isCjk = classAt(text, index + 1) & CJK;
    const end = isCjk ? cjkTldEnd(text, index + 1) : labelsEnd(text, index + 1);
    if (end <= index + 1) continue;
    if (!isCjk && isComplete(text, start, end)) return end;
    // A CJK top-level domain ends the host only if no further label follows, as one does in "例子.中国.com".
    const labelEnd = skip(text, end, LABEL | CJK_OR_EMOJI);
    if (isCjk && !(text.charCodeAt(labelEnd) === DOT && classAt(text, labelEnd + 1) & (LABEL | CJK_OR_EMOJI)))
      return end;
  }
  return -1;
}

/**
 * Extends a name over CJK and emoji, and returns its new end. `end` is the result of `labelsEnd`, which stops at them.
 * After a scheme or `www.`, any label may contain them. Otherwise only the top-level domain may: "example.中国".
 */
export function nameEnd(text: string, start: number, end: number, hasSchemeOrWww: boolean): number {
  const next = text.charCodeAt(end) === DOT ? end + 1 : end;
  if (!(classAt(text, next) & CJK_OR_EMOJI) || isComplete(text, start, end)) return end;
  if (hasSchemeOrWww) return Math.max(end, cjkOrEmojiHostEnd(text, start));
  return next > end ? Math.max(end, cjkTldEnd(text, next)) : end;
}

/** Whether the last label starts a new sentence, as in "example.com.Then" and "192.0.2.1.It". */
function startsSentence(label: string, before: string): boolean {
  if (!CAPITALISED.test(label) || tldStrength(label) === 'classic') return false;
  const name = before.replace(/^www\./i, '');
  if (!name.includes('.')) return false;
  const tld = lastLabel(name);
  if (tld !== tld.toLowerCase()) return false;
  const strength = tldStrength(tld);
  // A top-level domain that is also a word or a file extension, as in "notes.md.Then", counts only after "www.".
  const hasWww = name !== before;
  return strength === 'ambiguous' ? hasWww : strength !== undefined || /^[\d.]+$/.test(name);
}

/** Whether the last label has only lower-case ASCII letters and digits, or is the only label. */
function endsInLowerCaseLabel(host: string): boolean {
  for (let index = host.length - 1; index >= 0; index--) {
    const code = host.charCodeAt(index);
    if (code === DOT) return true;
    if (!((code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39))) return !host.includes('.');
  }
  return true;
}

/** The host at `start`, without text that is stuck to its end: "example.com" for "example.com-based". */
export function trimmedHost(text: string, start: number, end: number, charBeforeLink: string): string {
  let host = text.slice(start, end);
  if (text[end] === ':' && text.startsWith('//', end + 1)) host = host.replace(GLUED_SCHEME, '');
  if (charBeforeLink === '_') host = host.replace(/_{1,3}$/, ''); // Markdown's _emphasis_
  if (endsInLowerCaseLabel(host)) return host;
  const dot = host.lastIndexOf('.');
  const label = host.slice(dot + 1);
  if (label.includes('-') && !label.toLowerCase().startsWith('xn--')) {
    const tld = HYPHENATED_TLD.exec(label)?.[0];
    if (tld && tldStrength(tld)) return host.slice(0, dot + 1) + tld;
  }
  return startsSentence(label, host.slice(0, dot)) ? host.slice(0, dot) : host;
}

/**
 * Stricter than the URL parser, which accepts names that nobody could register. Underscores do occur in subdomains
 * ("my_blog.example.com"), so they are refused only in the last two labels, which are the registered domain.
 */
export function isWellFormed(host: string): boolean {
  if (host.length > MAX_HOST_LENGTH) return false;
  if (host.length <= MAX_LABEL_LENGTH && !/[-_]/.test(host)) return true;
  return host
    .split('.')
    .every(
      (label, index, labels) =>
        label.length <= MAX_LABEL_LENGTH &&
        !/^[-_]|[-_]$/.test(label) &&
        (index < labels.length - 2 || !label.includes('_')),
    );
}

/** Whether a defanged dot follows, as after "mail.example" in "mail.example[.]com". The host then does not end here. */
export function continuesDefanged(text: string, end: number): boolean {
  const next = text[end];
  return (next === '[' || next === '(' || next === '{') && matchesAt(DEFANGED_DOT, text, end);
}

/**
 * Returns the offset after a host's optional trailing dot and port, as in "example.com.:8080/". The dot is included
 * only if a path, query or port follows it; otherwise it is a full stop.
 */
export function portEnd(text: string, hostEnd: number): number {
  const hasTrailingDot = text.charCodeAt(hostEnd) === DOT && matchesAt(/\.(?:\/|\?\w|:\d)/y, text, hostEnd);
  const end = hasTrailingDot ? hostEnd + 1 : hostEnd;
  return text[end] === ':' ? Math.max(end, matchEnd(PORT, text, end)) : end;
}
