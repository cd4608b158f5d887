/** Finds URLs that are written in the text of a page or a text file, as opposed to its attributes. */
import { decodeHTML } from 'entities/decode';
import type { RawFacts, Source } from '../model/facts.ts';
import type { Link } from '../model/packed-links.ts';
import { extractUrls } from '../urls/extract/index.ts';
import { withoutPasswords } from '../urls/passwords.ts';
import { isWebUrl, splitFragment } from '../urls/web-url.ts';
import { decode } from './decode.ts';
import { lineCounter } from './lines.ts';
import { pastPlainMarkup } from './plain-markup.ts';
import { searchSource } from './search.ts';

/** A block of text continues across these tags. Any other tag ends it. */
const INLINE = 'abbr b bdi bdo big cite dfn em font i ins mark small span strong u wbr'.split(' ');
/** A URL inside these tags is a sample or is struck out, so it need not exist. */
const SAMPLE = 'pre code kbd samp tt var xmp del s strike'.split(' ');
const TAG_ROLES = new Map([
  ...INLINE.map((tag) => [tag, 'inline'] as const),
  ...SAMPLE.map((tag) => [tag, 'sample'] as const),
]);

/** Saves running the extractor on most text. It misses a bare `example.org`, which a crawl would not follow. */
const MAY_HOLD_URL = /:\/\/|www\.|\.[a-z]{2,}\//i;
const FULL_URL = /^https?:\/\//i;
/** `/users/{id}`, `/:name`, `/$PAGE`, `/*` and `/a/.../b` stand for many URLs and are none of them. */
const PLACEHOLDER = /[{}*$]|\/:[a-z]|\/\[|\.\.\.|%s/i;
/** What follows the match in `/users/<id>`, or in a URL that was cut short. */
const CONTINUES = /^(<|…|\.\.\.|\*)/;

/** The web URLs written in a piece of text that begins on `firstLine`. */
function linksInText(written: string, firstLine: number): Link[] {
  // Passwords are removed before extraction, as one may hold a character that ends a URL, and again after unescaping.
  const text = withoutPasswords(written);
  const lineAt = lineCounter(text);
  return extractUrls(text).flatMap(({ url: full, raw, start, end }): Link[] => {
    if (!isWebUrl(full)) return [];
    const [url, fragment] = splitFragment(withoutPasswords(full));
    const exact = FULL_URL.test(raw) && !PLACEHOLDER.test(raw) && !CONTINUES.test(text.slice(end, end + 3));
    const line = firstLine + lineAt(start) - 1;
    return [{ url, fragment, text: '', line, element: 'text', role: exact ? 'written' : 'example' }];
  });
}

/** Returns a function that finds the next `mark` at or after an offset. Offsets must not decrease. */
function finder(text: string, mark: string): (offset: number) => number {
  let next = -1;
  return (offset) => {
    if (next < offset) next = (text.indexOf(mark, offset) + 1 || text.length + 1) - 1;
    return next;
  };
}

/** Gathers the URLs written in a page's text. For speed, a block is read only if it contains `/`, `www.` or `&#`. */
export class TextLinkReader {
  readonly links: Link[] = [];
  readonly #html: string;
  readonly #lineAt: (offset: number) => number;
  readonly #nextSlash: (offset: number) => number;
  readonly #nextWww: (offset: number) => number;
  readonly #nextEntity: (offset: number) => number;
  /** The starts and ends of the open block's pieces. */
  readonly #bounds: number[] = [];
  #size = 0;
  #mayHoldUrl = false;
  #inSample = 0;
  #isAtBlockStart = false;
  /** Nothing is passed over before this offset. */
  #readUntil = 0;

  constructor(html: string) {
    this.#html = html;
    this.#lineAt = lineCounter(html);
    this.#nextSlash = finder(html, '/');
    this.#nextWww = finder(html, 'www.');
    this.#nextEntity = finder(html, '&#');
  }

  tag(name: string, opens: boolean): void {
    const role = TAG_ROLES.get(name);
    this.#isAtBlockStart = role !== 'inline';
    if (role === 'inline') return;
    this.endBlock();
    if (role === 'sample') this.#inSample = Math.max(0, this.#inSample + (opens ? 1 : -1));
  }

  text(start: number, end: number): void {
    if (this.#inSample > 0) return;
    this.#bounds[this.#size++] = start;
    this.#bounds[this.#size++] = end;
    // Most pieces are the line break between two tags.
    if (this.#mayHoldUrl || (end - start === 1 && this.#html.charCodeAt(start) <= 32)) return;
    this.#mayHoldUrl = this.#nextSlash(start) < end || this.#nextWww(start) < end || this.#nextEntity(start) < end;
  }

  /** Just after a tag, returns the end of the whole blocks that follow and have nothing to read. */
  pastPlainBlocks(offset: number): number {
    if (!this.#isAtBlockStart || offset < this.#readUntil) return offset;
    const end = pastPlainMarkup(this.#html, offset);
    const www = this.#nextWww(offset);
    if (end <= www) return end;
    this.#readUntil = www;
    return offset;
  }

  endBlock(): void {
    let source = '';
    for (let index = 0; this.#mayHoldUrl && index < this.#size; index += 2) {
      source += this.#html.slice(this.#bounds[index], this.#bounds[index + 1]);
    }
    this.#size = 0;
    this.#mayHoldUrl = false;
    const text = source.includes('&') ? decodeHTML(source) : source;
    if (!text || !MAY_HOLD_URL.test(text)) return;
    for (const link of linksInText(text, this.#lineAt(this.#bounds[0] ?? 0))) this.links.push(link);
  }
}

/** Markdown's fenced blocks and code spans. */
const CODE = /^ *(```|~~~).*?(^ *\1|$(?!.))|`[^`\n]+`/gms;

export function readTextFile(source: Source): RawFacts {
  const { text } = decode(source);
  const prose = text.replace(CODE, (code) => code.replace(/.+/g, ' '));
  return { links: linksInText(prose, 1), ...searchSource(text, source) };
}
