/**
 * The HTML standard's tokenizer, cut down to what a crawl needs, which makes it several times as fast as a general
 * one. Text and quoted values are jumped over with `indexOf`. A name is never cut out of the source: it is hashed where
 * it stands and looked up, and only the values of wanted attributes become strings. A test compares it with parse5.
 */
import { decodeHTMLAttribute } from 'entities/decode';
import { ForeignContent } from './foreign-content.ts';
import { nameAt } from './names.ts';

export interface TagHandler {
  open(name: string, attributes: Attributes, offset: number): void;
  close(name: string): void;
  /** Entities are left undecoded, since most text is never looked at. */
  text(start: number, end: number): void;
  /** Called after a tag of HTML. Returns the offset at which to go on, which may lie past markup that is of no use. */
  resumeAt?(offset: number): number;
}

/** The attributes of one tag. A tag has so few that a list is quicker than a map. */
export class Attributes {
  size = 0;
  readonly #names: string[] = [];
  readonly #values: string[] = [];

  get(name: string): string | undefined {
    for (let index = 0; index < this.size; index++) if (this.#names[index] === name) return this.#values[index];
    return undefined;
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  /** The name of an attribute, by its place below `size`. */
  nameAt(index: number): string {
    return this.#names[index] as string;
  }

  /** If an attribute is repeated, the first value counts. */
  add(name: string, value: string): void {
    if (this.has(name)) return;
    this.#names[this.size] = name;
    this.#values[this.size++] = value.includes('&') ? decodeHTMLAttribute(value) : value;
  }
}

const BANG = 33;
const DOUBLE_QUOTE = 34;
const QUOTE = 39;
const SLASH = 47;
const LESS = 60;
const EQUALS = 61;
const GREATER = 62;
const QUESTION = 63;
const COMMENT_END = /--!?>/g;
/** The content of these elements is raw text, up to their own end tag. */
const RAW_TEXT = new Map(
  ['style', 'title', 'textarea', 'xmp', 'iframe', 'noembed', 'noframes'].map((tag) => [
    tag,
    new RegExp(`</${tag}[\\t\\n\\f\\r />]`, 'gi'),
  ]),
);
const SCRIPT_MARK = /<!(?=--)|-->|<(\/?)script[\t\n\f\r />]/gi;

const isSpace = (code: number): boolean => code === 32 || code === 10 || code === 9 || code === 13 || code === 12;
const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** The offset just past the next `mark`, or the end of the source. */
function past(html: string, mark: string, from: number): number {
  const at = html.indexOf(mark, from);
  return at < 0 ? html.length : at + mark.length;
}

/** Finds a script's end tag. After `<!-- <script>`, the HTML standard skips the next `</script>`. */
function scriptEnd(html: string, from: number): number {
  let escapes = 0; // 1 inside `<!--`, and 2 inside a `<script>` within that
  SCRIPT_MARK.lastIndex = from;
  for (let mark = SCRIPT_MARK.exec(html); mark; mark = SCRIPT_MARK.exec(html)) {
    if (mark[0] === '<!') escapes ||= 1;
    else if (mark[0] === '-->') escapes = 0;
    else if (!mark[1]) escapes &&= 2;
    else if (escapes === 2) escapes = 1;
    else return mark.index;
  }
  return html.length;
}

/** The end of the raw text that an open tag starts, or `from` if the tag starts none. */
function rawTextEnd(html: string, tag: string, from: number): number {
  if (tag === 'script') return scriptEnd(html, from);
  if (tag === 'plaintext') return html.length;
  const end = tag.length > 2 ? RAW_TEXT.get(tag) : undefined;
  if (!end) return from;
  end.lastIndex = from;
  return end.exec(html)?.index ?? html.length;
}

/** Skips a comment, a doctype or other markup that is not a tag. `at` is the offset of its `<`. */
function pastNonTag(html: string, at: number, isForeign: boolean): number {
  if (isForeign && html.startsWith('![CDATA[', at + 1)) return past(html, ']]>', at);
  if (!html.startsWith('!--', at + 1) || html.startsWith('>', at + 4) || html.startsWith('->', at + 4))
    return past(html, '>', at + 2);
  COMMENT_END.lastIndex = at + 4;
  return COMMENT_END.test(html) ? COMMENT_END.lastIndex : html.length;
}

/** Returns the offset of the tag's `>`, negated if the tag closes itself, or the source's length if it has none. */
function readAttributes(html: string, from: number, wanted: ReadonlySet<string>, attributes: Attributes): number {
  const { length } = html;
  let at = from;
  while (at < length) {
    let code = html.charCodeAt(at);
    if (code === GREATER) return at;
    if (code === SLASH && html.charCodeAt(at + 1) === GREATER) return -(at + 1);
    const nameStart = at++;
    if (code === SLASH || isSpace(code)) continue;
    for (; at < length; at++) {
      code = html.charCodeAt(at);
      if (code <= GREATER && (code === EQUALS || code === GREATER || code === SLASH || isSpace(code))) break;
    }
    const name = nameAt(html, nameStart, at);
    while (at < length && isSpace(html.charCodeAt(at))) at++;
    let valueStart = at;
    let valueEnd = at;
    if (at < length && html.charCodeAt(at) === EQUALS) {
      do at++;
      while (at < length && isSpace(html.charCodeAt(at)));
      code = at < length ? html.charCodeAt(at) : 0;
      if (code === DOUBLE_QUOTE || code === QUOTE) {
        valueStart = at + 1;
        at = past(html, code === QUOTE ? "'" : '"', valueStart);
        valueEnd = at - 1;
      } else {
        valueStart = at;
        while (at < length && html.charCodeAt(at) !== GREATER && !isSpace(html.charCodeAt(at))) at++;
        valueEnd = at;
      }
    }
    if (wanted.has(name)) attributes.add(name, html.slice(valueStart, valueEnd));
  }
  return length;
}

/** Walks HTML with no tree. The attributes that `open` receives are reused for the next tag. */
export function walkTags(html: string, xhtml: boolean, wanted: ReadonlySet<string>, handler: TagHandler): void {
  const { length } = html;
  const attributes = new Attributes();
  const foreign = new ForeignContent();
  let textStart = 0;
  for (
    let at = html.indexOf('<');
    at >= 0 && at + 1 < length;
    at = html.charCodeAt(at) === LESS ? at : html.indexOf('<', at)
  ) {
    const next = html.charCodeAt(at + 1);
    const isEndTag = next === SLASH && at + 2 < length;
    if (!isEndTag && !isLetter(next) && next !== BANG && next !== QUESTION) {
      at++;
      continue;
    }
    if (at > textStart) handler.text(textStart, at);
    const nameStart = at + (isEndTag ? 2 : 1);
    if (!isLetter(html.charCodeAt(nameStart))) {
      at = textStart = pastNonTag(html, at, xhtml || foreign.isOpen);
      if (at === length) return;
      continue;
    }
    for (at = nameStart + 1; at < length; at++) {
      const code = html.charCodeAt(at);
      if (code <= GREATER && (code === GREATER || code === SLASH || isSpace(code))) break;
    }
    const tag = nameAt(html, nameStart, at);
    attributes.size = 0;
    const end = readAttributes(html, at, wanted, attributes);
    if (end === length) return;
    at = textStart = Math.abs(end) + 1;

    const isForeign = !isEndTag && foreign.start(tag);
    if (!isEndTag) handler.open(tag, attributes, nameStart);
    if (isEndTag || (end < 0 && (xhtml || foreign.isOpen))) {
      foreign.end(tag);
      handler.close(tag);
    } else if (!isForeign) at = rawTextEnd(html, tag, at);
    if (handler.resumeAt && at === textStart && !foreign.isOpen) at = textStart = handler.resumeAt(at);
    if (at === length) break;
  }
  if (length > textStart) handler.text(textStart, length);
}
