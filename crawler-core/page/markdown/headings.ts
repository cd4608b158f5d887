import { decodeHTML } from 'entities/decode';
import GithubSlugger, { slug } from 'github-slugger';
import type { TagHandler } from '../tags.ts';

const HEADING = /^h[1-6]$/;
/** Site generators take a heading's id from `{#id}`, `{: #id}` or an MDX comment at its end. */
const EXPLICIT_ID = /\{(?::|\/\*)?\s*#([^\s{}]+)[^{}]*\}$/;

/** Gives each heading the anchor that GitHub gives it. */
export class HeadingReader implements TagHandler {
  readonly anchors: string[] = [];
  first: string | undefined;
  readonly #html: string;
  readonly #slugger = new GithubSlugger();
  #text: string | undefined;

  constructor(html: string) {
    this.#html = html;
  }

  open(tag: string): void {
    if (HEADING.test(tag)) this.#text = '';
  }

  text(start: number, end: number): void {
    if (this.#text !== undefined) this.#text += this.#html.slice(start, end);
  }

  close(tag: string): void {
    if (this.#text === undefined || !HEADING.test(tag)) return;
    const text = this.#text.includes('&') ? decodeHTML(this.#text) : this.#text;
    const explicit = EXPLICIT_ID.exec(text.trim());
    this.anchors.push(this.#slugger.slug(text));
    // A space beside a picture or a tag becomes a hyphen on GitHub, and is dropped by other renderers.
    if (text !== text.trim()) this.anchors.push(slug(text.trim()));
    if (explicit?.[1]) this.anchors.push(explicit[1]);
    this.first ??= text.trim().slice(0, explicit?.index);
    this.#text = undefined;
  }
}
