/** Collects a page's links, anchors, title and directives in one pass over its tags. */
import type { Directives, PageFacts } from '../model/facts.ts';
import { LIMITS } from '../model/limits.ts';
import type { Link } from '../model/packed-links.ts';
import { iconIn } from '../urls/actions/guards.ts';
import { labelActs } from '../urls/actions/index.ts';
import { INERT } from '../urls/resolve.ts';
import { cssReferences } from './css.ts';
import { declaredEncoding } from './decode.ts';
import { addRelation, noDirectives, upgradesRequests } from './directives.ts';
import { HANDLER_ATTRIBUTES, leavingHandlerOf } from './event-handlers.ts';
import { FORM_ATTRIBUTES } from './forms.ts';
import { lazyBackgroundsOf } from './lazy-loading.ts';
import { lineCounter } from './lines.ts';
import { LINK_ATTRIBUTES, labelOf, referencesOf, roleOf } from './link-attributes.ts';
import { charsetOf, runsAsScript } from './media-type.ts';
import { saysNoindex } from './noindex.ts';
import { parseRefresh } from './refresh.ts';
import { isMinified, SectionReader } from './sections.ts';
import { STYLING_ATTRIBUTES } from './styling.ts';
import { type Attributes, type TagHandler, walkTags } from './tags.ts';
import { tidy, toText } from './text.ts';
import { TextLinkReader } from './text-links.ts';

/** A link as written. It is resolved later, since `<base>` may come after it. */
interface Reference extends Pick<Link, 'text' | 'line' | 'element' | 'role' | 'nofollow' | 'section'> {
  href: string;
}

export interface Markup extends Pick<PageFacts, 'title' | 'hasScripts' | 'hasPasswordField' | 'nofollow'> {
  references: Reference[];
  /** URLs in the text itself. */
  written: Link[];
  anchors: Set<string>;
  /**
   * The start of the visible text. Collection stops once the page has too much text or too many links for a bot wall.
   */
  opening: string;
  pageLinks: number;
  directives: Directives;
  base?: string;
  /** The encoding of the first `<meta>` that names a known one. */
  encoding?: string;
  refresh?: { href: string; delaySeconds: number };
}

/** A page with more text or links than this is never taken for a bot wall, whatever its wording. */
export const MAX_CHALLENGE_TEXT = 1200;
export const MAX_CHALLENGE_LINKS = 6;
export const MAX_LABEL_LENGTH = 200;
const MAX_ICON_SOURCE = 600;
/** Link text is collected up to this length before its white space and entities are reduced. */
const MAX_LABEL_SOURCE = 2000;
const NOFOLLOW = /\bnofollow\b/i;
const LABEL_ATTRIBUTES = ['alt', 'title', 'aria-label'];
const META_ATTRIBUTES = ['name', 'http-equiv', 'content', 'charset'];
const WANTED = new Set([
  ...LINK_ATTRIBUTES,
  ...LABEL_ATTRIBUTES,
  ...META_ATTRIBUTES,
  ...HANDLER_ATTRIBUTES,
  'hreflang',
  'id',
  'style',
  'shadowrootmode',
]);
const WANTED_FOR_CONTENT = new Set([...WANTED, ...FORM_ATTRIBUTES, ...STYLING_ATTRIBUTES, 'lang']);
/** Elements whose content is not text for the reader. */
const UNSEEN = new Set(['script', 'style', 'title', 'textarea', 'iframe', 'noembed', 'noframes']);

class MarkupReader implements TagHandler {
  readonly #markup: Omit<Markup, 'written'> = {
    references: [],
    anchors: new Set(),
    directives: noDirectives(),
    title: '',
    opening: '',
    pageLinks: 0,
    hasScripts: false,
    hasPasswordField: false,
  };
  readonly #html: string;
  readonly #textLinks: TextLinkReader;
  readonly #lineAt: (offset: number) => number;
  readonly #sections: SectionReader | undefined;
  /** The open `<a>`, and its text so far. */
  #anchor: Reference | undefined;
  #anchorText = '';
  #anchorAt = 0;
  #unseen: string | undefined;
  #inNoscript = false;
  /** A `<title>` inside `<svg>` names the picture. */
  #svgDepth = 0;
  /** A canonical in the body belongs to a pasted document, unless the head has none. */
  #ignoresCanonicals = false;
  /** Depth inside a `<template>`, whose content is inert. */
  #inert = 0;
  readonly #listener: TagHandler | undefined;

  constructor(html: string, listener?: TagHandler) {
    this.#listener = listener;
    this.#html = html;
    this.#textLinks = new TextLinkReader(html);
    this.#lineAt = lineCounter(html);
    this.#sections = isMinified(html) ? new SectionReader() : undefined;
  }

  open(tag: string, attributes: Attributes, offset: number): void {
    this.#textLinks.tag(tag, /* opens */ true);
    if (this.#inert === 0) {
      this.#sections?.open(tag);
      this.#read(tag, attributes, offset);
      this.#listener?.open(tag, attributes, offset);
    }
    if (tag === 'template' && (this.#inert > 0 || !attributes.has('shadowrootmode'))) this.#inert++;
  }

  close(tag: string): void {
    this.#textLinks.tag(tag, /* opens */ false);
    if (this.#inert === 0) {
      this.#listener?.close(tag);
      this.#sections?.close(tag);
    }
    if (this.#inert > 0) this.#inert -= Number(tag === 'template');
    else if (tag === 'a') this.#endAnchor();
    else if (tag === 'noscript') this.#inNoscript = false;
    else if (tag === 'svg') this.#svgDepth = Math.max(0, this.#svgDepth - 1);
    else if (tag === this.#unseen) this.#unseen = undefined;
  }

  text(start: number, end: number): void {
    if (this.#inert > 0) return;
    this.#listener?.text(start, end);
    const markup = this.#markup;
    if (this.#unseen === 'style') this.#addCss(this.#html.slice(start, end), (offset) => start + offset);
    else if (this.#unseen === 'title' && this.#svgDepth === 0)
      markup.title ||= toText(this.#html.slice(start, end)).slice(0, MAX_LABEL_LENGTH);
    if (this.#unseen) return;
    this.#sections?.text(this.#html, start, end);
    if (!this.#anchor) this.#textLinks.text(start, end);
    else if (this.#anchorText.length < MAX_LABEL_SOURCE) this.#anchorText += this.#html.slice(start, end);
    if (this.#needsOpening()) {
      const text = toText(this.#html.slice(start, end));
      if (text) markup.opening += `${text} `;
    }
  }

  resumeAt(offset: number): number {
    const needsText = this.#listener || this.#sections || this.#anchor || this.#unseen || this.#needsOpening();
    return needsText ? offset : this.#textLinks.pastPlainBlocks(offset);
  }

  #needsOpening(): boolean {
    return this.#markup.pageLinks <= MAX_CHALLENGE_LINKS && this.#markup.opening.length <= MAX_CHALLENGE_TEXT;
  }

  end(): Markup {
    this.#endAnchor();
    this.#textLinks.endBlock();
    return { ...this.#markup, written: this.#textLinks.links };
  }

  #endAnchor(): void {
    const anchor = this.#anchor;
    if (!anchor) return;
    const label = anchor.text;
    const shown = toText(this.#anchorText);
    anchor.text = shown || tidy(label);
    // Only the link's text is stored, so its title, label or icon must be tested for words such as "Delete" now.
    const other = anchor.text ? shown && label !== shown && label : this.#icon();
    if (other && labelActs(anchor.href, other)) anchor.role = 'action';
    this.#anchor = undefined;
    this.#anchorText = '';
  }

  #icon(): string {
    const source = this.#html.slice(this.#anchorAt, this.#anchorAt + MAX_ICON_SOURCE);
    return iconIn(source.split(/<\/a\b/i, 1)[0] ?? '');
  }

  #read(tag: string, attributes: Attributes, offset: number): void {
    const markup = this.#markup;
    if (UNSEEN.has(tag)) this.#unseen = tag;
    if (tag === 'a') this.#endAnchor();
    else if (tag === 'noscript') this.#inNoscript = true;
    else if (tag === 'svg') this.#svgDepth++;
    else if (tag === 'body') this.#ignoresCanonicals = markup.directives.canonicals.length > 0;
    else if (tag === 'script') markup.hasScripts ||= runsAsScript(attributes.get('type'));
    if (attributes.size === 0) return;

    markup.hasScripts ||= leavingHandlerOf(attributes) !== undefined;
    const id = attributes.get('id');
    const name = tag === 'a' && attributes.get('name');
    const style = attributes.get('style');
    if (id) markup.anchors.add(id);
    if (name) markup.anchors.add(name);
    if (style) this.#addCss(style, () => offset);
    for (const href of lazyBackgroundsOf(attributes)) this.#addStyleLink(href, offset);
    if (tag === 'base') markup.base ??= attributes.get('href');
    else if (tag === 'meta') this.#readMeta(attributes, offset);
    else if (tag === 'link' && (!this.#ignoresCanonicals || attributes.has('hreflang')))
      addRelation(markup.directives, (name) => attributes.get(name));
    else if (tag === 'input') markup.hasPasswordField ||= attributes.get('type')?.toLowerCase() === 'password';
    this.#addLinks(tag, attributes, offset);
  }

  #addLinks(tag: string, attributes: Attributes, offset: number): void {
    for (const href of referencesOf(tag, attributes)) {
      if (this.#markup.references.length > LIMITS.linksPerPage) return;
      const text = labelOf(tag, attributes);
      const line = this.#lineAt(offset);
      const role = roleOf(tag, attributes);
      const reference: Reference = {
        href,
        text: tag === 'a' ? text : tidy(text),
        line,
        element: tag,
        role,
        section: this.#sections?.current,
      };
      this.#markup.references.push(reference);
      if (tag === 'a') {
        if (this.#markup.pageLinks <= MAX_CHALLENGE_LINKS && !INERT.test(href)) this.#markup.pageLinks++;
        if (NOFOLLOW.test(attributes.get('rel') ?? '')) reference.nofollow = true;
        this.#anchor = reference;
        this.#anchorAt = offset;
      } else if (this.#anchor) this.#anchor.text ||= text;
    }
  }

  #addCss(css: string, offsetInPage: (offset: number) => number): void {
    for (const { href, offset } of cssReferences(css)) this.#addStyleLink(href, offsetInPage(offset));
  }

  #addStyleLink(href: string, offset: number): void {
    const place = { line: this.#lineAt(offset), section: this.#sections?.current };
    this.#markup.references.push({ href, text: '', element: 'css', role: 'asset', ...place });
  }

  #readMeta(attributes: Attributes, offset: number): void {
    const markup = this.#markup;
    const directive = attributes.get('http-equiv')?.toLowerCase();
    const content = attributes.get('content');
    const label = attributes.get('charset') ?? (directive === 'content-type' ? charsetOf(content) : undefined);
    if (label) markup.encoding ??= declaredEncoding(label);
    if (/^(robots|googlebot)$/i.test(attributes.get('name') ?? '') && saysNoindex(content))
      markup.directives.noindex = true;
    if (directive === 'content-security-policy' && upgradesRequests(content)) markup.directives.upgradesRequests = true;
    if (attributes.get('name')?.toLowerCase() === 'robots' && NOFOLLOW.test(content ?? '')) markup.nofollow = true;
    const refresh = directive === 'refresh' ? parseRefresh(content ?? '') : undefined;
    if (!refresh) return;
    // Visitors run scripts, so a refresh inside `<noscript>` redirects nobody. Its target is still a link.
    if (!this.#inNoscript) markup.refresh ??= refresh;
    markup.references.push({ href: refresh.href, text: '', line: this.#lineAt(offset), element: 'meta', role: 'page' });
  }
}

/** `listener` receives the tags and text of the same pass, except for the content of inert templates. */
export function readMarkup(html: string, xhtml: boolean, listener?: TagHandler): Markup {
  const reader = new MarkupReader(html, listener);
  walkTags(html, xhtml, listener ? WANTED_FOR_CONTENT : WANTED, reader);
  return reader.end();
}
