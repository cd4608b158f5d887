// A page’s main text as tokens, without boilerplate, for comparison with other pages.
import type { Block, Content } from '../model/facts.ts';
import { checksumOf, countWords, hasDigit, tokensOf } from '../text/words.ts';
import { type RecurringBlocks, type Template, textsWithRole } from './template.ts';

/** Above the headline, a block this short is a banner or a trail of breadcrumbs. */
const MAX_BANNER_WORDS = 10;
/** With this many words beside them, numbers are a footer’s date or counter. With fewer, they may be a price. */
const MIN_WORDS_AROUND_COUNTER = 3;

export interface MainParagraph {
  block: Block;
  tokens: number[];
  words: number;
  /** A checksum that is the same wherever the block recurs. */
  key: number;
}

export interface MainText {
  /** Headings and running text. */
  paragraphs: MainParagraph[];
  words: number;
  /** The heading that the title repeats. */
  headline: string | undefined;
  /** The texts of the page’s links, if the page is mostly a list of links. */
  listing: string[];
}

export const textsOf = (paragraphs: MainParagraph[]): string[] => paragraphs.map(({ block: [text] }) => text);

function paragraphOf(block: Block): MainParagraph {
  const tokens = tokensOf(block[0]);
  const withoutNumbers = tokens.some(hasDigit) ? tokens.filter((token) => !hasDigit(token)) : tokens;
  const key = checksumOf(withoutNumbers.length >= MIN_WORDS_AROUND_COUNTER ? withoutNumbers : tokens);
  return { block, tokens, words: countWords(tokens), key };
}

function headlineOf(paragraphs: MainParagraph[], title: string): MainParagraph | undefined {
  const inTitle = new Set(tokensOf(title));
  const repeated = ({ tokens }: MainParagraph): number => tokens.filter((token) => inTitle.has(token)).length;
  return paragraphs
    .filter(({ block, words }) => block[1] === 'heading' && words > 0)
    .filter((heading) => repeated(heading) >= heading.tokens.length / 2)
    .sort((a, b) => repeated(b) - repeated(a))[0];
}

function trimEnds(
  paragraphs: MainParagraph[],
  headline: MainParagraph | undefined,
  trimmedKeys?: Set<number>,
): MainParagraph[] {
  const isTrimmed = ({ key }: MainParagraph): boolean => trimmedKeys?.has(key) === true;
  const start = headline ? paragraphs.indexOf(headline) : 0;
  // A heading at the very end had only links under it.
  const end = 1 + paragraphs.findLastIndex((paragraph) => !isTrimmed(paragraph) && paragraph.block[1] !== 'heading');
  const isBanner = ({ block: [text, role], words }: MainParagraph): boolean =>
    role !== 'heading' &&
    words <= MAX_BANNER_WORDS + (headline && text.includes(headline.block[0]) ? headline.words : 0);
  if (end <= start) return paragraphs;
  const above = paragraphs.slice(0, start).filter((paragraph) => !isTrimmed(paragraph) && !isBanner(paragraph));
  return [...above, ...paragraphs.slice(start, end)];
}

/** `recurring` is known only once all pages have been seen. */
export function mainTextOf(content: Content, template: Template, recurring?: RecurringBlocks): MainText {
  const blocks = template.mainWithCopiedText(content);
  const all = blocks.filter(([, role]) => role !== 'link').map(paragraphOf);
  const headline = headlineOf(all, content.title);
  const own = all.filter((each) => each === headline || (each.words > 0 && !recurring?.boilerplate.has(each.key)));
  const paragraphs = trimEnds(own, headline, recurring?.possibleBoilerplate);
  const links = textsWithRole(blocks, 'link');
  const lengthOf = (texts: string[]): number => texts.reduce((length, text) => length + text.length, 0);
  // Links are measured against all the text, since a template with unknown boilerplate has unknown menus too.
  const listing = lengthOf(links) > lengthOf(textsOf(all)) ? links : [];
  const words = paragraphs.reduce((sum, paragraph) => sum + paragraph.words, 0);
  return { paragraphs, words, headline: headline?.block[0], listing };
}
