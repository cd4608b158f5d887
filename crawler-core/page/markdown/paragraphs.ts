import { INLINE } from '../content.ts';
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
  return [...parseMarkdown(markdown, isMdx, /* withProse */ true)].flatMap((block) => {
    const { html, lines } = toHtml([block]);
    // A block of HTML or JSX may hold several paragraphs.
    const sources = [''];
    const divide = (tag: string): void => void (INLINE.has(tag) || sources.push(''));
    const { references } = readMarkup(html, false, {
      open: divide,
      close: divide,
      text(start, end) {
        sources[sources.length - 1] += html.slice(start, end);
      },
    });
    const paragraphs = sources.map((source): Paragraph => ({ text: toText(source), links: [] }));
    for (const { href, text, line } of references) {
      const around = paragraphs.find((each) => each.text.includes(text)) ?? paragraphs[0];
      around?.links.push({ href, text, line: lines[line - 1] ?? 0 });
    }
    return paragraphs.filter(({ text, links }) => text || links.length > 0);
  });
}
