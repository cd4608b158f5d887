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

interface Words {
  tokens: number[];
  parts: Part[];
  wordsIn: Record<Part, number>;
}

/** A page that was loaded again, to be compared word by word. Its text is split only when that is needed. */
export class PageText {
  readonly url: string;
  readonly visit: PageRecord['visit'];
  readonly content: Content;
  readonly #template: Template;
  readonly #recurring: RecurringBlocks;
  #main: MainText | undefined;
  #words: Words | undefined;
  #text: string | undefined;
  /** By paragraph: the start and the end of each of its tokens. */
  readonly #spans: number[][] = [];

  constructor({ url, visit }: PageRecord, content: Content, template: Template, recurring: RecurringBlocks) {
    this.url = url;
    this.visit = visit;
    this.content = content;
    this.#template = template;
    this.#recurring = recurring;
  }

  get main(): MainText {
    this.#main ??= mainTextOf(this.content, this.#template, this.#recurring);
    return this.#main;
  }

  /** The headline, or else the title and the first heading. */
  get subject(): string {
    const { headline, paragraphs } = this.main;
    return (
      headline ?? `${this.content.title} ${paragraphs.find(({ block }) => block[1] === 'heading')?.block[0] ?? ''}`
    );
  }

  /** The tokens of all paragraphs, in order. */
  get tokens(): number[] {
    return this.#split().tokens;
  }

  /** The part that each token belongs to. */
  get parts(): Part[] {
    return this.#split().parts;
  }

  get wordsIn(): Record<Part, number> {
    return this.#split().wordsIn;
  }

  /** Returns these tokens as the page spells them. */
  quote([from, to]: TokenRange): string {
    return from === to ? '' : this.#written().slice(this.#spanOf(from)?.[0], this.#spanOf(to - 1)?.[1]);
  }

  /** Returns up to `reach` tokens on each side of these, with the spaces and punctuation between. */
  around([from, to]: TokenRange, reach: number): [before: string, after: string] {
    const text = this.#written();
    const start = this.#spanOf(from)?.[0] ?? text.length;
    const end = from < to ? this.#spanOf(to - 1)?.[1] : start;
    return [text.slice(this.#spanOf(from - reach)?.[0], start), text.slice(end, this.#spanOf(to + reach - 1)?.[1])];
  }

  #split(): Words {
    if (this.#words) return this.#words;
    const words: Words = {
      tokens: [],
      parts: [],
      wordsIn: { heading: 0, code: 0, dateline: 0, label: 0, stock: 0, own: 0 },
    };
    const outsideTemplate = new Set(this.#template.main(this.content));
    for (const paragraph of this.main.paragraphs) {
      const part = partOf(paragraph, this.#recurring.stock, outsideTemplate);
      words.wordsIn[part] += paragraph.words;
      for (const token of paragraph.tokens) {
        words.tokens.push(token);
        words.parts.push(part);
      }
    }
    this.#words = words;
    return words;
  }

  #written(): string {
    this.#text ??= textsOf(this.main.paragraphs).join(' ');
    return this.#text;
  }

  /** Where a token stands in the written text, if there is such a token. */
  #spanOf(token: number): [start: number, end: number] | undefined {
    if (token < 0) return undefined;
    const { paragraphs } = this.main;
    for (let index = 0, place = token, offset = 0; index < paragraphs.length; index++) {
      const { block, tokens } = paragraphs[index] as MainParagraph;
      if (place < tokens.length) {
        const spans = this.#spans[index] ?? spansOf(block[0]);
        this.#spans[index] = spans;
        const [start = 0, end = 0] = spans.slice(2 * place, 2 * place + 2);
        return [offset + start, offset + end];
      }
      place -= tokens.length;
      offset += block[0].length + 1;
    }
    return undefined;
  }
}

function spansOf(text: string): number[] {
  const spans: number[] = [];
  tokensOf(text, spans);
  return spans;
}
