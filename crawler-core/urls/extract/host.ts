// Where a host name ends, and whether it is well formed.
import { CJK, classAt, DIGIT, LABEL, matchEnd, matchesAt, SYMBOL, skip, skipBack } from './characters.ts';
import { cjkTldEnd, tldStrength } from './tlds.ts';

export const MAX_HOST_LENGTH = 253;
const MAX_LABEL_LENGTH = 63;
const MAX_FOREIGN_LABELS = 4;
const DOT = 0x2e;

/** Characters of these classes may be part of a host, or of the text that follows it. */
const FOREIGN = CJK | SYMBOL;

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

/** Whether the text up to `end` is a whole host, so that CJK text after it must be the sentence. */
function isComplete(text: string, start: number, end: number): boolean {
  const labelStart = skipBack(text, end, LABEL, start);
  const label = text.slice(labelStart, end);
  if (labelStart === start) return label === 'localhost';
  if (text.charCodeAt(labelStart - 1) !== DOT || label === '') return false;
  const strength = tldStrength(label);
  if (text.charCodeAt(end) === DOT && strength === 'ambiguous') return false;
  return strength !== undefined || skip(text, labelStart, DIGIT) === end;
}

/** The end of a host with CJK or symbols before its top-level domain, or -1 if no such domain comes. */
function foreignHostEnd(text: string, start: number): number {
  let dots = 0;
  for (let index = start; index < start + MAX_HOST_LENGTH; index++) {
    if (classAt(text, index) & (LABEL | FOREIGN)) continue;
    if (text.charCodeAt(index) !== DOT || index === start || ++dots > MAX_FOREIGN_LABELS) break;
    const isCjk = classAt(text, index + 1) & CJK;
    const end = isCjk ? cjkTldEnd(text, index + 1) : labelsEnd(text, index + 1);
    if (end <= index + 1) continue;
    if (!isCjk && isComplete(text, start, end)) return end;
    const labelEnd = skip(text, end, LABEL | FOREIGN);
    if (isCjk && !(text.charCodeAt(labelEnd) === DOT && classAt(text, labelEnd + 1) & (LABEL | FOREIGN))) return end;
  }
  return -1;
}

/**
 * The end of the name that begins at `start`, given the end of its ordinary labels. CJK may be its top-level domain.
 * It may be in other labels too if the name is `announced`, by a scheme or `www.`.
 */
export function nameEnd(text: string, start: number, end: number, announced: boolean): number {
  const next = text.charCodeAt(end) === DOT ? end + 1 : end;
  if (!(classAt(text, next) & FOREIGN) || isComplete(text, start, end)) return end;
  if (announced) return Math.max(end, foreignHostEnd(text, start));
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
  return strength === 'ambiguous' ? name !== before : strength !== undefined || /^[\d.]+$/.test(name);
}

/** Whether the last label is all small ASCII letters and digits, or is the only one. */
function endsInOrdinaryLabel(host: string): boolean {
  for (let index = host.length - 1; index >= 0; index--) {
    const code = host.charCodeAt(index);
    if (code === DOT) return true;
    if (!((code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39))) return !host.includes('.');
  }
  return true;
}

/** The host at `start`, without any following text that was written with no space before it. */
export function trimmedHost(text: string, start: number, end: number, opener: string): string {
  let host = text.slice(start, end);
  if (text[end] === ':' && text.startsWith('//', end + 1)) host = host.replace(GLUED_SCHEME, '');
  if (opener === '_') host = host.replace(/_{1,3}$/, '');
  if (endsInOrdinaryLabel(host)) return host;
  const dot = host.lastIndexOf('.');
  const label = host.slice(dot + 1);
  if (label.includes('-') && !label.toLowerCase().startsWith('xn--')) {
    const tld = HYPHENATED_TLD.exec(label)?.[0];
    if (tld && tldStrength(tld)) return host.slice(0, dot + 1) + tld;
  }
  return startsSentence(label, host.slice(0, dot)) ? host.slice(0, dot) : host;
}

/** This is stricter than the URL parser, which accepts names that no registry would. */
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

/** Whether a host goes on in disguise, as in "mail.example[.]com". Its first labels are then not a host. */
export function continuesDefanged(text: string, end: number): boolean {
  const next = text[end];
  return (next === '[' || next === '(' || next === '{') && matchesAt(DEFANGED_DOT, text, end);
}

/** The end of the port after a host, or of the root's dot if a path or a query follows that. */
export function portEnd(text: string, hostEnd: number): number {
  const isRooted = text.charCodeAt(hostEnd) === DOT && matchesAt(/\.(?:\/|\?\w|:\d)/y, text, hostEnd);
  const end = isRooted ? hostEnd + 1 : hostEnd;
  return text[end] === ':' ? Math.max(end, matchEnd(PORT, text, end)) : end;
}
