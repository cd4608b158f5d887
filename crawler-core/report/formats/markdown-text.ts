import { printable } from '../../util/printable.ts';

/** A word that Markdown or GitHub would make a link or a mention of, or that is a path. */
const ADDRESS = /\/|@|www\.|#\d/i;
const OPENING = /^[“(]*/;
const CLOSING = /[.,:;!?)”]$/;

const escaped = (text: string): string => text.replace(/[\\`*_[\]<>&|~$!]/g, '\\$&');

/** Nothing within a code span is markup, so it reads and copies the same as source and when it is rendered. */
export function code(text: string): string {
  const runs = text.match(/`+/g) ?? [];
  const fence = '`'.repeat(runs.reduce((longest, run) => Math.max(longest, run.length), 0) + 1);
  const pad = runs.length > 0 ? ' ' : '';
  return fence + pad + printable(text) + pad + fence;
}

/**
 * Writes a sentence so that none of it becomes markup, a mention or a link. Its addresses are code spans. Punctuation
 * after one is taken for the sentence's, unless it ends one of the `urls`.
 */
export function plain(text: string, urls: ReadonlySet<string> = new Set()): string {
  return printable(text).replace(/\S+/g, (word) => {
    if (!ADDRESS.test(word)) return escaped(word);
    const start = OPENING.exec(word)?.[0].length ?? 0;
    let end = word.length;
    while (CLOSING.test(word.charAt(end - 1)) && !urls.has(word.slice(start, end))) end--;
    return word.slice(0, start) + code(word.slice(start, end)) + escaped(word.slice(end));
  });
}
