import type { Block, Content } from '../../model/facts.ts';
import { type MainParagraph, type MainText, mainTextOf, textsOf } from '../../profile/main-text.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import type { RecurringBlocks, Template } from '../../profile/template.ts';
import type { TokenRange } from '../../text/similarity/alignment.ts';
import { tokensOf } from '../../text/words.ts';

/** A label is a table cell or a button; a dateline may name an author too. */
const MAX_WORDS = { label: 3, dateline: 10 };
const DATE = /\b(19|20)\d\d[-/.年]\d\d?\b|\b\d\d?[-/.]\d\d?[-/.](19|20)\d\d\b|\b\d\d?\S* (\p{L}+\.? )?(19|20)\d\d\b/u;

/** `stock` is running text that many pages have, and `own` is the rest of the running text. */
type Part = 'heading' | 'code' | 'dateline' | 'label' | 'stock' | 'own';

function partOf({ block, words, key }: MainParagraph, stock: Set<number>, outsideTemplate: Set<Block>): Part {
  const [text, role, within] = block;
  if (role === 'heading') return 'heading';
  if (within === 'pre') return 'code';
  if (words <= MAX_WORDS.dateline && DATE.test(text)) return 'dateline';
  if (words <= MAX_WORDS.label) return 'label';
  return stock.has(key) || !outsideTemplate.has(block) ? 'stock' : 'own';
}

/** A page that was loaded again, to be compared word by word. */
export class PageText {
  readonly url: string;
  readonly visit: PageRecord['visit'];
  readonly content: Content;
  readonly main: MainText;
  /** The tokens of all paragraphs, in order. */
  readonly tokens: number[] = [];
  /** The part that each token belongs to. */
  readonly parts: Part[] = [];
  readonly wordsIn: Record<Part, number> = { heading: 0, code: 0, dateline: 0, label: 0, stock: 0, own: 0 };
  /** The headline, or else the title and the first heading. */
  readonly subject: string;
  #written: { text: string; spans: number[] } | undefined;

  constructor({ url, visit }: PageRecord, content: Content, template: Template, recurring: RecurringBlocks) {
    this.url = url;
    this.visit = visit;
    this.content = content;
    this.main = mainTextOf(content, template, recurring);
    const { headline, paragraphs } = this.main;
    const heading = paragraphs.find(({ block }) => block[1] === 'heading')?.block[0];
    this.subject = headline ?? `${content.title} ${heading ?? ''}`;
    const outsideTemplate = new Set(template.main(content));
    for (const paragraph of paragraphs) {
      const part = partOf(paragraph, recurring.stock, outsideTemplate);
      this.wordsIn[part] += paragraph.words;
      for (const token of paragraph.tokens) {
        this.tokens.push(token);
        this.parts.push(part);
      }
    }
  }

  /** Returns these tokens as the page spells them. */
  quote([from, to]: TokenRange): string {
    if (from === to) return '';
    const { text, spans } = this.#asWritten();
    return text.slice(spans[2 * from], spans[2 * to - 1]);
  }

  /** Returns up to `reach` tokens on each side of these, with the spaces and punctuation between. */
  around([from, to]: TokenRange, reach: number): [before: string, after: string] {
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
