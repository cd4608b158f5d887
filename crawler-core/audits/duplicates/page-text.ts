import type { Block, Content } from '../../model/facts.ts';
import type { Template } from '../../profile/template.ts';
import type { Range } from '../../text/similarity/alignment.ts';
import { tokensOf } from '../../text/tokens.ts';
import { type MainText, mainTextOf, type Paragraph, textsOf } from './main-text.ts';
import type { Recurring } from './register.ts';

/** In words. A label is a table cell or a button; a dateline may name an author too. */
const LONGEST = { label: 3, dateline: 10 };
const DATE = /\b(19|20)\d\d[-/.年]\d\d?\b|\b\d\d?[-/.]\d\d?[-/.](19|20)\d\d\b|\b\d\d?\S* (\p{L}+\.? )?(19|20)\d\d\b/u;

/** `own` is running text that few other pages have. */
type Part = 'heading' | 'code' | 'dateline' | 'label' | 'stock' | 'own';

function partOf({ block, words, key }: Paragraph, stock: Set<number>, outsideTemplate: Set<Block>): Part {
  const [text, role, within] = block;
  if (role === 'heading') return 'heading';
  if (within === 'pre') return 'code';
  if (words <= LONGEST.dateline && DATE.test(text)) return 'dateline';
  if (words <= LONGEST.label) return 'label';
  return stock.has(key) || !outsideTemplate.has(block) ? 'stock' : 'own';
}

/** A page that was loaded again, to be compared word by word. */
export class PageText {
  readonly url: string;
  readonly content: Content;
  readonly main: MainText;
  /** Of all paragraphs in a row. */
  readonly tokens: number[] = [];
  /** For each token. */
  readonly parts: Part[] = [];
  readonly wordsIn: Record<Part, number> = { heading: 0, code: 0, dateline: 0, label: 0, stock: 0, own: 0 };
  /** What it says that it is about. */
  readonly subject: string;
  #written: { text: string; spans: number[] } | undefined;

  constructor(url: string, content: Content, template: Template, { frame, stock }: Recurring) {
    this.url = url;
    this.content = content;
    this.main = mainTextOf(content, template, frame);
    const { headline, paragraphs } = this.main;
    const heading = paragraphs.find(({ block }) => block[1] === 'heading')?.block[0];
    this.subject = headline ?? `${content.title} ${heading ?? ''}`;
    const outsideTemplate = new Set(template.main(content));
    for (const paragraph of paragraphs) {
      const part = partOf(paragraph, stock, outsideTemplate);
      this.wordsIn[part] += paragraph.words;
      for (const token of paragraph.tokens) {
        this.tokens.push(token);
        this.parts.push(part);
      }
    }
  }

  /** These tokens as they are written. */
  quote([from, to]: Range): string {
    if (from === to) return '';
    const { text, spans } = this.#asWritten();
    return text.slice(spans[2 * from], spans[2 * to - 1]);
  }

  /** Up to `reach` tokens on each side of these, with the spaces and punctuation between. */
  around([from, to]: Range, reach: number): [before: string, after: string] {
    const { text, spans } = this.#asWritten();
    const start = spans[2 * from] ?? text.length;
    const end = from < to ? spans[2 * to - 1] : start;
    return [text.slice(spans[2 * (from - reach)], start), text.slice(end, spans[2 * (to + reach) - 1])];
  }

  #asWritten(): { text: string; spans: number[] } {
    if (!this.#written) {
      this.#written = { text: textsOf(this.main.paragraphs).join(' '), spans: [] };
      tokensOf(this.#written.text, this.#written.spans);
    }
    return this.#written;
  }
}
