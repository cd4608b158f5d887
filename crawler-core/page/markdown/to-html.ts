/** Turns Markdown into as much HTML as a crawl reads, so that the reader of HTML finds its links and anchors. */
import { escapeUTF8 } from 'entities/escape';
import type { Token } from 'markdown-it';
import { type Block, trimBareUrl } from './parse.ts';

/** GitHub shows these tags as text or drops them. Left in, one that is never closed would hide the links after it. */
const FILTERED_TAG =
  /<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext|template|base|meta|link)[\s/>])/gi;
const CODE_BLOCK = /^\s*<(?:script|style)[\s>]/i;
/** An attribute whose value JSX computes. */
const JSX_ATTRIBUTE = /(?<=\s)[\w-]+=(?=\{)/g;
const BARE_WWW = /(?<=^|[\s(])www\.[\w-]+\.\w[^\s<]*/g;
/** A bare URL is a sample if its domain is reserved for examples, or if it holds a placeholder. */
const SAMPLE = /^https?:\/\/([^/]*\.)?(example(\.(com|net|org))?|invalid)([:/?#]|$)|[{}*$]|\/:[a-z]|\/\[|\.\.\.|…/i;

class HtmlWriter {
  html = '';
  /** For each line of the HTML, the line of the Markdown that it came from. */
  readonly lines = [1];
  #inLink = false;

  add({ isHeading, tokens, lineOf }: Block): void {
    this.html += isHeading ? '<h2>' : '<p>';
    let line = tokens[0] ? lineOf({ ...tokens[0], meta: null } as Token) : 0;
    for (const token of tokens) {
      const { type, content } = token;
      if (type === 'softbreak' || type === 'hardbreak') line = lineOf(token) + 1;
      else if (type === 'link_open' || type === 'image' || type === 'bare_url' || type.startsWith('html_'))
        this.#moveTo(lineOf(token));
      this.html += type === 'text' && content.includes('www.') ? this.#withWww(content, line) : this.#htmlOf(token);
    }
    this.html += isHeading ? '</h2>' : '</p>';
  }

  #htmlOf(token: Token): string {
    const { type, content, children } = token;
    switch (type) {
      case 'link_open':
        this.#inLink = true;
        return `<a href="${attribute(token.attrGet('href'))}">`;
      case 'link_close':
        this.#inLink = false;
        return '</a>';
      case 'image':
        return `<img src="${attribute(token.attrGet('src'))}" alt="${attribute(children?.map((each) => each.content).join(''))}">`;
      case 'bare_url':
        return bareLink(content, content);
      case 'code_inline':
        return `<code>${escapeUTF8(content)}</code>`;
      case 'html_block':
      case 'html_inline':
        return this.#rawHtml(content);
      case 'softbreak':
      case 'hardbreak':
        return ' ';
      default:
        return escapeUTF8(content.replaceAll('\n', ' '));
    }
  }

  #withWww(text: string, line: number): string {
    if (this.#inLink) return escapeUTF8(text);
    let html = '';
    let end = 0;
    for (const { 0: written, index } of text.matchAll(BARE_WWW)) {
      const address = trimBareUrl(written);
      html += escapeUTF8(text.slice(end, index)) + bareLink(`http://${address}`, address);
      end = index + address.length;
    }
    return this.#lineBreakTo(line) + html + escapeUTF8(text.slice(end));
  }

  #rawHtml(html: string): string {
    if (CODE_BLOCK.test(html)) return '';
    if (/^<\/?a[\s>]/i.test(html)) this.#inLink = /^<a\s[^>]*href[^<]*$/i.test(html);
    for (let at = html.indexOf('\n'); at >= 0; at = html.indexOf('\n', at + 1))
      this.lines.push((this.lines.at(-1) ?? 0) + 1);
    return html.replace(FILTERED_TAG, '&lt;').replace(JSX_ATTRIBUTE, 'computed=');
  }

  #moveTo(line: number): void {
    this.html += this.#lineBreakTo(line);
  }

  /** The break stands in markup that browsers skip, so that it adds no space to a heading. */
  #lineBreakTo(line: number): string {
    if (line === this.lines.at(-1)) return '';
    this.lines.push(line);
    return '<!\n>';
  }
}

const attribute = (value: unknown): string => escapeUTF8(String(value ?? '').replaceAll('\n', ' '));

const bareLink = (url: string, text: string): string =>
  SAMPLE.test(url) ? `<samp>${escapeUTF8(text)}</samp>` : `<a href="${attribute(url)}">${escapeUTF8(text)}</a>`;

export function toHtml(blocks: Iterable<Block>): { html: string; lines: number[] } {
  const writer = new HtmlWriter();
  for (const block of blocks) writer.add(block);
  return writer;
}
