// Text that was read in the wrong encoding must not yield hosts that nobody wrote.
import type { UrlMatch } from '../../urls/extract/index.ts';

const NON_ASCII = /[^\0-\x7f]/;
/** No encoding has white space or one of these marks among the bytes of another character. */
const WORD = /[^ \t\r\n"<>]+/g;

/** A decoder writes U+FFFD for bytes that it cannot read. ISO-2022-JP passes for UTF-8, and shows by its escapes. */
export const isMisread = (text: string): boolean => text.includes('\ufffd') || text.includes('\x1b$');

/** A short line in another encoding may be valid UTF-8 by chance. The lines around it then tell. */
export function areMostlyMisread(lines: { text: string }[]): boolean {
  const misread = lines.filter(({ text }) => isMisread(text)).length;
  return misread > 0 && misread * 2 >= lines.filter(({ text }) => NON_ASCII.test(text)).length;
}

/**
 * Keeps the matches of a misread text that are the same in any encoding. An unreadable character later in the word may
 * have cut a link short. One earlier in it may have cut a bare name's start off, or lent it a letter.
 */
export function certainMatches(text: string, matches: UrlMatch[]): UrlMatch[] {
  if (matches.length === 0) return matches;
  const isDoubtful = new Uint8Array(text.length);
  const isBeforeDoubt = new Uint8Array(text.length);
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const last = word.split('').findLastIndex((character) => character > '~' || character === '\x1b');
    if (last < 0) continue;
    isDoubtful.fill(1, index, index + word.length);
    isBeforeDoubt.fill(1, index, index + last + 1);
  }
  return matches.filter(
    ({ start, end, raw }) => !(raw.includes('://') ? isBeforeDoubt : isDoubtful).subarray(start, end).includes(1),
  );
}
