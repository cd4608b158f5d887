/** Names the part of a page that a link is in, for minified pages, where a line number says little. */
import { toText } from './text.ts';

/** A page whose lines are this long on average has had its line breaks taken out. */
const MINIFIED_LINE_LENGTH = 300;
const MAX_HEADING_LENGTH = 60;
const MAX_HEADING_SOURCE = 600;

const LANDMARKS = new Set(['header', 'nav', 'aside', 'footer']);
const HEADINGS = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6']);
/** A minifier may drop `<head>` and `<body>`, so the first other tag begins the body. */
const IN_HEAD = new Set(['html', 'head', 'title', 'meta', 'link', 'base', 'style', 'script', 'noscript', 'template']);

export function isMinified(html: string): boolean {
  const lineEnd = html.includes('\n') ? '\n' : '\r';
  let linesLeft = Math.floor(html.length / MINIFIED_LINE_LENGTH);
  for (let at = html.indexOf(lineEnd); at >= 0 && linesLeft > 0; at = html.indexOf(lineEnd, at + 1)) linesLeft--;
  return linesLeft > 0;
}

export class SectionReader {
  /** The open landmarks, the innermost last. */
  readonly #landmarks: string[] = [];
  #below = '<head>';
  /** The source of the open heading. */
  #heading: string | undefined;

  /** The innermost landmark, or else the last heading. */
  get current(): string {
    return this.#landmarks.at(-1) ?? this.#below;
  }

  open(tag: string): void {
    if (this.#below === '<head>' && !IN_HEAD.has(tag)) this.#below = '<body>';
    if (LANDMARKS.has(tag)) this.#landmarks.push(`<${tag}>`);
    // An article's heading often stands in a `<header>`. That of a menu or a sidebar heads nothing after it.
    else if (HEADINGS.has(tag) && this.#landmarks.every((each) => each === '<header>')) this.#heading = '';
  }

  close(tag: string): void {
    if (LANDMARKS.has(tag)) this.#landmarks.pop();
    else if (this.#heading !== undefined && HEADINGS.has(tag)) {
      // A heading's own link is often a sign or an invisible space at its end.
      const text = toText(this.#heading)
        .slice(0, MAX_HEADING_LENGTH)
        .replace(/[\s\u200b#¶]+$/, '');
      this.#below = text || this.#below;
      this.#heading = undefined;
    }
  }

  text(html: string, start: number, end: number): void {
    if (this.#heading !== undefined && this.#heading.length < MAX_HEADING_SOURCE)
      this.#heading += html.slice(start, end);
  }
}
