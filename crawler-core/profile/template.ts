import type { Block, Content } from '../model/facts.ts';
import { isAtMost, wordsOf } from '../text/words.ts';

/** Dates, counters and tokens do not make a footer another block. */
const keyOf = ([text]: Block): string => (/\d/.test(text) ? text.replace(/\b[a-z_]*\d\w*/gi, '#') : text);

const SEVERAL = 5;

/** Up to this many words, a page has no text of its own: a byline, or "Loading…". */
const NO_TEXT = 8;

/** What one host's pages have in common, learned from a sample of them. */
export class Template {
  /** The sample, each content once. */
  readonly pages: Content[];
  readonly #boilerplate: Set<string>;
  readonly #mains = new WeakMap<Content, Block[]>();
  /** The addresses and texts of the outside links that ordinary visitors are shown, and on how many pages. */
  readonly #usualLinks = new Map<string, number>();
  #pagesWithWord: Map<string, number> | undefined;

  constructor(sample: Content[], home?: Content) {
    const distinct = new Map(sample.map((content) => [content.blocks.map(keyOf).join('\n'), content]));
    this.pages = [...distinct.values()];
    for (const part of sample.flatMap(({ outside }) => [...new Set(outside.flat())]).filter(Boolean)) {
      this.#usualLinks.set(part, (this.#usualLinks.get(part) ?? 0) + 1);
    }
    const holders = new Map<string, Content[]>();
    for (const page of this.pages) {
      for (const key of new Set(page.blocks.map(keyOf))) holders.set(key, [...(holders.get(key) ?? []), page]);
    }
    const onHome = new Set(home?.blocks.map(keyOf));
    const size = this.pages.length;
    const titlesOf = (pages: Content[]): number => new Set(pages.map(({ title }) => keyOf([title, 'text']))).size;
    const titles = titlesOf(this.pages);
    // Pages of one title can share a block by all being one error page, or copies of the home page.
    const isShared = (key: string, pages: Content[]): boolean => {
      if (pages.length >= Math.max(SEVERAL, size / 2)) return true;
      const holding = titles > 1 ? titlesOf(pages) : pages.length;
      // The home page has only the template in common with others. Advertisements that take turns are on several.
      return (onHome.has(key) && holding >= Math.max(2, titles / 4)) || (titles > 1 && holding >= SEVERAL);
    };
    this.#boilerplate = new Set([...holders].filter(([key, pages]) => isShared(key, pages)).map(([key]) => key));
  }

  /** The blocks that are the page's own. */
  main(content: Content): Block[] {
    const main =
      this.#mains.get(content) ??
      content.blocks.filter((block) => block[1] !== 'chrome' && !this.#boilerplate.has(keyOf(block)));
    this.#mains.set(content, main);
    return main;
  }

  /** The page's own text, without lists of links. */
  prose(content: Content): string[] {
    return this.main(content).flatMap(([text, role]) => (role === 'link' ? [] : text));
  }

  /** An advertisement that takes its turn on this page has had it on others. */
  isUsualLink(link: Content['outside'][number]): boolean {
    return link.some((part) => this.#usualLinks.has(part));
  }

  /** Part of the template, as a footer's link is. */
  isOnManyPages([url]: Content['outside'][number]): boolean {
    return (this.#usualLinks.get(url) ?? 0) >= Math.max(SEVERAL, this.pages.length / 2);
  }

  /** Headings aside, and a breadcrumb or a byline that adds little to them but numbers. */
  isEmpty(content: Content): boolean {
    const main = this.main(content);
    const textAs = (wanted: Block[1]): string[] => main.flatMap(([text, role]) => (role === wanted ? text : []));
    const text = textAs('text');
    if (!isAtMost(text, 5 * NO_TEXT) || !isAtMost(textAs('link'), 5 * NO_TEXT)) return false;
    const [heading = ''] = textAs('heading');
    const withoutEcho = text.map((each) => each.replace(heading, '').replace(/\d+/g, ''));
    return isAtMost(withoutEcho, NO_TEXT);
  }

  /** Inverse document frequency: a word that few pages have weighs more. */
  readonly weightOf = (word: string): number => {
    if (!this.#pagesWithWord) {
      this.#pagesWithWord = new Map();
      for (const page of this.pages) {
        for (const each of new Set(this.prose(page).flatMap(wordsOf))) {
          this.#pagesWithWord.set(each, (this.#pagesWithWord.get(each) ?? 0) + 1);
        }
      }
    }
    return 1 + Math.log((1 + this.pages.length) / (1 + (this.#pagesWithWord.get(word) ?? 0)));
  };
}
