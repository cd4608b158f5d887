import { readMarkup } from '../markup.ts';
import { toText } from '../text.ts';
import { parseMarkdown } from './parse.ts';
import { toHtml } from './to-html.ts';

/** A paragraph, heading or table cell, as a reader sees it. Its links' addresses are as they were written. */
export interface Paragraph {
  text: string;
  links: { href: string; text: string; line: number }[];
}

export function paragraphsOf(markdown: string, isMdx: boolean): Paragraph[] {
  return Array.from(parseMarkdown(markdown, isMdx, /* withProse */ true), (block) => {
    const { html, lines } = toHtml([block]);
    let source = '';
    const { references } = readMarkup(html, false, {
      open() {},
      close() {},
      text(start, end) {
        source += html.slice(start, end);
      },
    });
    const links = references.map(({ href, text, line }) => ({ href, text, line: lines[line - 1] ?? 0 }));
    return { text: toText(source), links };
  });
}
