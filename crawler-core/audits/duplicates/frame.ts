// Boilerplate is what stands around texts that differ. What many pages have is not always that: they may be copies.
import type { Block, Content } from '../../model/facts.ts';
import type { Template } from '../../profile/template.ts';
import { checksumOf, hasDigit } from '../../text/tokens.ts';
import { pairsOf, shareIn } from '../../text/words.ts';

/** Sampled pages with this share of their word pairs in common may be one text. */
const ALIKE = 0.6;
/** Of a block's pages, so many are looked at, and such a share of those must differ. */
const HOLDERS = { sampled: 12, unlike: 2 / 3 };
/** With this many words beside them, numbers are a footer's date or counter. With fewer, they may be a price. */
const WORDS_AROUND_NUMBERS = 3;

/** Block keys of the boilerplate that a host's sample is too small to show: a section's own, or an older template's. */
export interface Frame {
  /** Around three texts or more. */
  certain: Set<number>;
  /** Around two. It may as well be a borrowed passage, so it is left out only at a page's edges. */
  likely: Set<number>;
}

export function blockKeyOf(tokens: number[]): number {
  if (!tokens.some(hasDigit)) return checksumOf(tokens);
  const words = tokens.filter((token) => !hasDigit(token));
  return checksumOf(words.length >= WORDS_AROUND_NUMBERS ? words : tokens);
}

/** One item for each text, however many copies of it there are. */
function unlike<Item>(items: Item[], areAlike: (a: Item, b: Item) => boolean): Item[] {
  const kept: Item[] = [];
  for (const item of items) if (!kept.some((other) => areAlike(item, other))) kept.push(item);
  return kept;
}

/** How many texts a block stands around; none if its pages are mostly copies. */
export function textsFramed(holders: number[], areAlike: (a: number, b: number) => boolean): number {
  const sample = holders.slice(0, HOLDERS.sampled);
  const { length } = unlike(sample, areAlike);
  return length >= HOLDERS.unlike * sample.length ? length : 0;
}

function countPages(pages: Content[], keyOf: (text: string) => string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { blocks } of pages) {
    for (const key of new Set(blocks.map(([text]) => keyOf(text)))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

const withoutNumbers = (text: string): string => text.replace(/\w+/g, (word) => (/\d/.test(word) ? '#' : word));

function confirmerOf(template: Template): (block: Block) => boolean {
  const sample = template.pages.map((page) => ({
    page,
    pairs: pairsOf(page.blocks.flatMap(([text, role]) => (role === 'text' ? text : []))),
  }));
  const pages = unlike(sample, (a, b) => Math.min(shareIn(a.pairs, b.pairs), shareIn(b.pairs, a.pairs)) >= ALIKE).map(
    ({ page }) => page,
  );
  const [literal, general] = [countPages(pages, (text) => text), countPages(pages, withoutNumbers)];
  const most = Math.max(2, pages.length / 2);
  return ([text]) =>
    /\p{L}/u.test(text) && ((literal.get(text) ?? 0) >= 2 || (general.get(withoutNumbers(text)) ?? 0) >= most);
}

const confirmers = new WeakMap<Template, (block: Block) => boolean>();

/** What the template leaves, and what it takes wrongly: the text of many copies, and numbers that stand alone. */
export function blocksInside(content: Content, template: Template): Block[] {
  const isFrame = confirmers.get(template) ?? confirmerOf(template);
  confirmers.set(template, isFrame);
  const own = new Set(template.main(content));
  return content.blocks.filter(
    (block) => own.has(block) || (block[1] !== 'chrome' && block[1] !== 'link' && !isFrame(block)),
  );
}
