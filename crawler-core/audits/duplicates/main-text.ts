import type { Block, Content } from '../../model/facts.ts';
import type { Template } from '../../profile/template.ts';
import { countWords, tokensOf } from '../../text/tokens.ts';
import { blockKeyOf, blocksInside, type Frame } from './frame.ts';

/** Above the headline, a block of up to this many words is a banner or a trail of breadcrumbs. */
const BANNER = 10;

export interface Paragraph {
  block: Block;
  tokens: number[];
  words: number;
  /** The same wherever the block recurs. */
  key: number;
}

export interface MainText {
  /** Headings and running text. */
  paragraphs: Paragraph[];
  words: number;
  /** The heading that the title repeats. */
  headline: string | undefined;
  /** The texts of its links, where it is mostly a list of those. Otherwise they only lead to related pages. */
  listing: string[];
}

export const textsOf = (paragraphs: Paragraph[]): string[] => paragraphs.map(({ block: [text] }) => text);
const wordsIn = (paragraphs: Paragraph[]): number => paragraphs.reduce((sum, { words }) => sum + words, 0);

function paragraphOf(block: Block): Paragraph {
  const tokens = tokensOf(block[0]);
  return { block, tokens, words: countWords(tokens), key: blockKeyOf(tokens) };
}

function headlineOf(paragraphs: Paragraph[], title: string): Paragraph | undefined {
  const inTitle = new Set(tokensOf(title));
  const repeated = ({ tokens }: Paragraph): number => tokens.filter((token) => inTitle.has(token)).length;
  return paragraphs
    .filter((paragraph) => paragraph.block[1] === 'heading' && 2 * repeated(paragraph) >= paragraph.tokens.length)
    .sort((a, b) => repeated(b) - repeated(a))[0];
}

function withoutEdges(paragraphs: Paragraph[], headline: Paragraph | undefined, likely?: Set<number>): Paragraph[] {
  const isEdge = ({ key }: Paragraph): boolean => likely?.has(key) === true;
  const start = headline ? paragraphs.indexOf(headline) : 0;
  // A heading at the very end had only links under it.
  const end = 1 + paragraphs.findLastIndex((paragraph) => !isEdge(paragraph) && paragraph.block[1] !== 'heading');
  const isBanner = ({ block: [text, role], words }: Paragraph): boolean =>
    role !== 'heading' && words <= BANNER + (headline && text.includes(headline.block[0]) ? headline.words : 0);
  if (end <= start) return paragraphs;
  const above = paragraphs.slice(0, start).filter((paragraph) => !isEdge(paragraph) && !isBanner(paragraph));
  return [...above, ...paragraphs.slice(start, end)];
}

/** `frame` is known only once all pages have been seen. */
export function mainTextOf(content: Content, template: Template, frame?: Frame): MainText {
  const inside = blocksInside(content, template);
  const all = inside.filter(([, role]) => role !== 'link').map(paragraphOf);
  const headline = headlineOf(
    all.filter(({ words }) => words > 0),
    content.title,
  );
  const own = all.filter((each) => each === headline || (each.words > 0 && !frame?.certain.has(each.key)));
  const paragraphs = withoutEdges(own, headline, frame?.likely);
  const links = inside.flatMap(([text, role]) => (role === 'link' ? text : []));
  const lengthOf = (texts: string[]): number => texts.reduce((length, text) => length + text.length, 0);
  // Against all of its text: a template that brings unknown boilerplate brings unknown menus too.
  const listing = lengthOf(links) > lengthOf(textsOf(all)) ? links : [];
  return { paragraphs, words: wordsIn(paragraphs), headline: headline?.block[0], listing };
}
