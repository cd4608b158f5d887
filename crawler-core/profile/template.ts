// Learns a site’s boilerplate. `Template` finds it in a sample of one host’s pages, and `findRecurringBlocks` adds what
// only a pass over all pages shows. Both count copies of a page once, or the copies’ text would pass for boilerplate.

import type { Block, Content } from '../model/facts.ts';
import type { Buckets } from '../text/similarity/buckets.ts';
import { isAtMost, pairsOf, shareIn, sizeOf, wordsOf } from '../text/words.ts';
import { countHolders } from '../util/count-each.ts';
import { memoizeWeakly } from '../util/memoize.ts';

/** A block that this many pages have is shared on purpose: a footer, terms of delivery, an author’s biography. */
export const MIN_STOCK_PAGES = 5;
/** Sampled pages with this share of their word pairs in common may be copies. */
const MIN_COPY_SHARE = 0.6;
/** An empty page may still have a byline or “Loading…”, and more than that before its heading and numbers are removed. */
const MAX_WORDS_IN_EMPTY_PAGE = { net: 8, gross: 40 };

/** Dates, counters and tokens do not make a footer another block. */
export const withoutNumbers = (text: string): string =>
  /\d/.test(text) ? text.replace(/\b[a-z_]*\d\w*/gi, '#') : text;
const keyOf = ([text]: Block): string => withoutNumbers(text);

/** The start of a block's key. It tells most blocks from the boilerplate without a pass over their whole text. */
function openingOf(text: string): string {
  const second = text.indexOf(' ', text.indexOf(' ') + 1);
  return withoutNumbers(second < 0 ? text : text.slice(0, second));
}

export const textsWithRole = (blocks: Block[], wanted: Block[1]): string[] =>
  blocks.filter((block) => block[1] === wanted).map((block) => block[0]);

function withoutCopies<Page>(pages: Page[], areCopies: (a: Page, b: Page) => boolean): Page[] {
  const kept: Page[] = [];
  for (const page of pages) if (!kept.some((other) => areCopies(page, other))) kept.push(page);
  return kept;
}

function sharedBlockKeys(pages: Content[], home?: Content): Set<string> {
  const countTitles = (some: Content[]): number => new Set(some.map(({ title }) => withoutNumbers(title))).size;
  const titles = countTitles(pages);
  const onHome = new Set(home?.blocks.map(keyOf));
  const isShared = (key: string, holders: Content[]): boolean => {
    if (holders.length >= Math.max(MIN_STOCK_PAGES, pages.length / 2)) return true;
    // Pages with one title count once, as they may all be one error page, or copies of the home page.
    const count = titles > 1 ? countTitles(holders) : holders.length;
    // The home page has only the template in common with other pages. Rotating advertisements are on several pages.
    return (onHome.has(key) && count >= Math.max(2, titles / 4)) || (titles > 1 && count >= MIN_STOCK_PAGES);
  };
  const pagesByKey = new Map<string, Content[]>();
  for (const page of pages) {
    for (const key of new Set(page.blocks.map(keyOf))) pagesByKey.set(key, [...(pagesByKey.get(key) ?? []), page]);
  }
  return new Set([...pagesByKey].filter(([key, holders]) => isShared(key, holders)).map(([key]) => key));
}

/** Returns a test of whether a block has words, and is on sampled pages that are not copies of each other. */
function aroundDifferentTexts(sample: Content[]): (block: Block) => boolean {
  const pages = withoutCopies(
    sample.map((page) => ({ ...page, pairs: pairsOf(textsWithRole(page.blocks, 'text')) })),
    (a, b) => Math.min(shareIn(a.pairs, b.pairs), shareIn(b.pairs, a.pairs)) >= MIN_COPY_SHARE,
  );
  const byText = countHolders(pages, ({ blocks }) => blocks.map(([text]) => text));
  const byKey = countHolders(pages, ({ blocks }) => blocks.map(keyOf));
  const minPages = Math.max(2, pages.length / 2);
  return ([text]) =>
    /\p{L}/u.test(text) && ((byText.get(text) ?? 0) >= 2 || (byKey.get(withoutNumbers(text)) ?? 0) >= minPages);
}

/** What one host’s pages have in common, learned from a sample of them. */
export class Template {
  /** The sample, without exact copies. */
  readonly pages: Content[];
  readonly #boilerplate: Set<string>;
  readonly #openings: Set<string>;
  /** How many pages show ordinary visitors an outside link with each URL or text. */
  readonly #pagesWithLink: Map<string, number>;
  #lengths: number[] | undefined;
  #pagesWithWord: Map<string, number> | undefined;
  #isAroundDifferentTexts: ((block: Block) => boolean) | undefined;

  constructor(sample: Content[], home?: Content) {
    this.pages = [...new Map(sample.map((content) => [content.blocks.map(keyOf).join('\n'), content])).values()];
    this.#pagesWithLink = countHolders(sample, ({ outside }) => outside.flat().filter(Boolean));
    this.#boilerplate = sharedBlockKeys(this.pages, home);
    this.#openings = new Set(Array.from(this.#boilerplate, openingOf));
  }

  /** Returns the blocks that are the page’s own. */
  readonly main = memoizeWeakly(({ blocks }: Content): Block[] =>
    blocks.filter(
      (block) =>
        block[1] !== 'chrome' && !(this.#openings.has(openingOf(block[0])) && this.#boilerplate.has(keyOf(block))),
    ),
  );

  /** Like `main`, but keeps what a search for copies needs: text that only copies share, and bare numbers. */
  mainWithCopiedText(content: Content): Block[] {
    this.#isAroundDifferentTexts ??= aroundDifferentTexts(this.pages);
    const own = this.main(content);
    let next = 0;
    return content.blocks.filter((block) => {
      if (block !== own[next])
        return block[1] !== 'chrome' && block[1] !== 'link' && !this.#isAroundDifferentTexts?.(block);
      next++;
      return true;
    });
  }

  /** Returns the page’s own text, without lists of links. */
  prose(content: Content): string[] {
    return this.main(content)
      .filter((block) => block[1] !== 'link')
      .map((block) => block[0]);
  }

  /** How many words of its own a full page has: the upper quartile of the sample. */
  get usualWords(): number {
    this.#lengths ??= this.pages.map((page) => sizeOf(this.prose(page))).sort((a, b) => b - a);
    return this.#lengths[Math.floor(this.#lengths.length / 4)] ?? 0;
  }

  /** Whether any sampled page has this link’s URL or text, as happens with a rotating advertisement. */
  isUsualLink(link: Content['outside'][number]): boolean {
    return link.some((part) => this.#pagesWithLink.has(part));
  }

  /** Whether the link is part of the template, such as a link in the footer. */
  isOnManyPages([url]: Content['outside'][number]): boolean {
    return (this.#pagesWithLink.get(url) ?? 0) >= Math.max(MIN_STOCK_PAGES, this.pages.length / 2);
  }

  /** Whether the page has only headings, and a breadcrumb or byline that adds little to them but numbers. */
  isEmpty(content: Content): boolean {
    const main = this.main(content);
    const text = textsWithRole(main, 'text');
    const { net, gross } = MAX_WORDS_IN_EMPTY_PAGE;
    if (!isAtMost(text, gross) || !isAtMost(textsWithRole(main, 'link'), gross)) return false;
    const [heading = ''] = textsWithRole(main, 'heading');
    const rest = text.map((each) => each.replace(heading, '').replace(/\d+/g, ''));
    return isAtMost(rest, net);
  }

  /** Inverse document frequency: a word that few pages have weighs more. */
  readonly weightOf = (word: string): number => {
    this.#pagesWithWord ??= countHolders(this.pages, (page) => this.prose(page).flatMap(wordsOf));
    return 1 + Math.log((1 + this.pages.length) / (1 + (this.#pagesWithWord.get(word) ?? 0)));
  };
}

/** Keys of blocks that a host’s sample is too small to show: a section’s own boilerplate, or an older template’s. */
export interface RecurringBlocks {
  /** Blocks around three or more different texts. */
  boilerplate: Set<number>;
  /** Blocks around two different texts. These may be borrowed passages, so they are dropped only at a page’s ends. */
  possibleBoilerplate: Set<number>;
  /** Blocks on many pages, whether or not those pages are copies. */
  stock: Set<number>;
}

/** How many of a block’s pages are compared, and what share of them must be different texts. */
const BLOCK_SAMPLE = { size: 12, minDifferent: 2 / 3 };

/** Also returns the pages that have any of the boilerplate. `order` decides which pages of a block are compared. */
export function findRecurringBlocks(
  pagesByBlock: Buckets,
  order: (a: number, b: number) => number,
  areCopies: (a: number, b: number) => boolean,
): { recurring: RecurringBlocks; affectedPages: number[] } {
  const recurring: RecurringBlocks = { boilerplate: new Set(), possibleBoilerplate: new Set(), stock: new Set() };
  const affected = new Set<number>();
  for (const [key, pages] of pagesByBlock.shared()) {
    if (pages.length >= MIN_STOCK_PAGES) recurring.stock.add(key);
    const sample = pages.sort(order).slice(0, BLOCK_SAMPLE.size);
    const texts = withoutCopies(sample, areCopies).length;
    if (texts < Math.max(2, BLOCK_SAMPLE.minDifferent * sample.length)) continue;
    (texts > 2 ? recurring.boilerplate : recurring.possibleBoilerplate).add(key);
    for (const page of pages) affected.add(page);
  }
  return { recurring, affectedPages: [...affected].sort((a, b) => a - b) };
}
