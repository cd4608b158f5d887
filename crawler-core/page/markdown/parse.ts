/** Parses Markdown and MDX as GitHub does, with markdown-it. Only the blocks that can hold a link are read to the end. */
import MarkdownIt, { type Env, type StateInline, type Token } from 'markdown-it';
import { lineCounter } from '../lines.ts';

/** The tokens of one paragraph, heading, table cell or block of HTML. */
export interface Block {
  isHeading: boolean;
  tokens: Token[];
  /** The line to edit, counted from 1. For a reference link, it is that of the definition. */
  lineOf(token: Token): number;
}

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?![ \t]*\n)(?:[\s\S]*?\n)??(?:\1|\.\.\.)[ \t]*(?=\n|$)/;
/** A footnote is laid out as a list item is. Unknown to CommonMark, it would pass for a reference's definition. */
const FOOTNOTE = /^( {0,3})\[\^[^\]\s]+\]:[ \t]*/gm;
const MDX_COMMENT = /\{\/\*(?!\s*#)(?:(?!\{\/\*|```)[\s\S])*?\*\/\}|<!--(?:(?!<!--|```)[\s\S])*?-->/g;
const MDX_CODE = /^(?:import|export)\s/;
const MAY_HOLD_LINK = /[[<]|:\/\/|www\./;
const SCHEME = /(?<![a-z])https?$/i;
const URL_REST = /:\/\/[\p{L}\d[][^\s<]*/uy;
const END_PUNCTUATION = `?!.,:;*_~'"`;

const blank = (text: string): string => text.replace(/.+/g, '');

/** GitHub leaves closing punctuation, and a bracket that the address did not open, out of a bare URL. */
export function trimBareUrl(written: string): string {
  let unopened = written.split(')').length - written.split('(').length;
  let end = written.length;
  while (end > 0 && (END_PUNCTUATION.includes(written.charAt(end - 1)) || (written[end - 1] === ')' && unopened-- > 0)))
    end--;
  return written[end] === ';' ? written.slice(0, end).replace(/&[a-z]+$/i, '') : written.slice(0, end);
}

/** An inline rule, so that `_` and `*` in a bare URL are not taken for emphasis. It begins at the scheme's colon. */
function bareUrl(state: StateInline, isSilent: boolean): boolean {
  if (isSilent || state.linkLevel > 0 || !state.src.startsWith('://', state.pos)) return false;
  URL_REST.lastIndex = state.pos;
  const scheme = SCHEME.exec(state.pending.slice(-6))?.[0];
  const rest = scheme && URL_REST.exec(state.src)?.[0].slice(0, state.posMax - state.pos);
  if (!rest) return false;
  state.pending = state.pending.slice(0, -scheme.length);
  const token = state.push('bare_url', '', 0);
  token.content = trimBareUrl(scheme + rest);
  state.pos += token.content.length - scheme.length;
  return true;
}

function createParser(isMdx: boolean): InstanceType<typeof MarkdownIt> {
  const parser = new MarkdownIt({ html: true }).disable(isMdx ? ['code', 'html_block'] : []);
  parser.inline.ruler.at('linkify', bareUrl);
  // Addresses are wanted as they were written, whatever their scheme.
  parser.normalizeLink = (url) => url;
  parser.validateLink = () => true;
  // markdown-it gives lines to blocks only, so each inline token's `map` is made to hold its offset.
  parser.inline.State = class extends parser.inline.State {
    override push(...given: Parameters<StateInline['push']>): Token {
      const token = super.push(...given);
      token.map = [this.pos, this.pos];
      return token;
    }
  };
  return parser;
}

const PARSERS = { markdown: createParser(false), mdx: createParser(true) };

/** With `withProse`, the blocks that hold no link are returned too. */
export function* parseMarkdown(source: string, isMdx: boolean, withProse = false): Generator<Block> {
  const parser = isMdx ? PARSERS.mdx : PARSERS.markdown;
  let text = (source.includes('\r') ? source.replace(/\r\n?/g, '\n') : source).replace(FRONT_MATTER, blank);
  if (text.includes('[^')) text = text.replace(FOOTNOTE, '$1-   ');
  if (isMdx) text = text.replace(MDX_COMMENT, blank);
  // The budget keeps a long address that is referred to very often from filling the memory.
  const env: Env = { referenceBudget: 100_000 + 10 * text.length };
  const blocks: Token[] = [];
  parser.block.parse(text, parser, env, blocks);
  const definitions = new Map<unknown, number>();
  for (const { type, meta, map } of blocks.toReversed())
    if (type === 'reference_definition' && map) definitions.set(meta?.label, map[0] + 1);

  let start = 0;
  for (const [index, block] of blocks.entries()) {
    const { type, content, map } = block;
    // A table's cell has no line of its own, and takes that of its row.
    start = map?.[0] ?? start;
    const firstLine = start + 1;
    if (type === 'html_block') yield { isHeading: false, tokens: [block], lineOf: () => firstLine };
    if (type !== 'inline' || (isMdx && MDX_CODE.test(content))) continue;
    const isHeading = blocks[index - 1]?.type === 'heading_open';
    if (!isHeading && !withProse && !MAY_HOLD_LINK.test(content)) continue;
    const tokens: Token[] = [];
    parser.inline.parse(content, parser, env, tokens);
    const lineAt = lineCounter(content);
    yield {
      isHeading,
      tokens,
      lineOf: ({ meta, map: offsets }) => definitions.get(meta?.label) ?? firstLine + lineAt(offsets?.[0] ?? 0) - 1,
    };
  }
}
