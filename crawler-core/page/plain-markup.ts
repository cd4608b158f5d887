/**
 * Most of a page is markup that holds no link, anchor or URL. A regular expression passes over that several times as
 * fast as the tokenizer, which is left with the rest.
 */
const ATTRIBUTES = '(?: (?:class|role|scope|colspan|rowspan|tabindex|align|valign|lang|xmlns)="[^"]*")*';
const tagOf = (names: string): string => `</?(?:${names})${ATTRIBUTES} ?/?>`;

const INLINE = tagOf('span|em|strong|b|i');
const BLOCK = tagOf('div|p|li|ul|ol|dl|dt|dd|td|th|tr|tbody|thead|table|section|h[1-6]|br|hr');
/** The limits keep the expression's stack small. Longer runs take several matches, or are left to the tokenizer. */
const MAX = { pieces: 500, blocks: 50 };
/** A URL in a sample of code is not read. */
const SAMPLE = `<(code|pre)${ATTRIBUTES}>[^<]*(?:${INLINE}[^<]*){0,${MAX.pieces}}</\\1>`;
/** A written URL has a slash, a character reference, or `www.`, which is tested apart. */
const TEXT = `[^</&]*(?:(?:&(?!#)|${INLINE})[^</&]*){0,${MAX.pieces}}`;
const PLAIN_BLOCKS = new RegExp(`(?:${TEXT}(?:${BLOCK}|${SAMPLE})){0,${MAX.blocks}}`, 'y');

/** Returns the end of the whole blocks of plain markup that begin at `from`. */
export function pastPlainMarkup(html: string, from: number): number {
  PLAIN_BLOCKS.lastIndex = from;
  PLAIN_BLOCKS.test(html);
  return PLAIN_BLOCKS.lastIndex;
}
