import { Parser } from 'htmlparser2';
import { matchOfHref } from '../../urls/extract/href.ts';
import { wordSet } from '../../util/word-set.ts';
import type { Finder, FoundLink } from './found.ts';

export type HtmlLink = Omit<FoundLink, 'line'>;

/** A link in the text goes on through these elements, and ends at any other. */
const INLINE = wordSet('abbr b big code em font i ins mark nobr s small span strong sub sup tt u wbr');
const NEVER_SHOWN = wordSet('script style title');
const REFRESH_TARGET = /^[\d.\s]*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i;

/** The address that an element other than an anchor can take a reader to. */
function targetOf(name: string, attributes: Record<string, string>): string | undefined {
  if (name === 'area') return attributes.href;
  if (name === 'form') return attributes.action;
  if (name === 'iframe') return attributes.src;
  const isRefresh = name === 'meta' && attributes['http-equiv']?.toLowerCase() === 'refresh';
  return isRefresh ? REFRESH_TARGET.exec(attributes.content ?? '')?.[1] : undefined;
}

/** The links of a mail's HTML, in order: each anchor with its text, and the addresses written outside anchors. */
export function linksOfHtml(html: string, find: Finder): HtmlLink[] {
  const links: HtmlLink[] = [];
  let base: string | undefined;
  let anchor: HtmlLink | undefined;
  let isShown = true;
  let text = '';

  function endText(): void {
    if (anchor) anchor.text = text.replace(/[ \t\r\n]+/g, ' ').trim();
    else for (const match of find(text)) links.push({ match });
    anchor = undefined;
    text = '';
  }

  function add(href: string | undefined): HtmlLink | undefined {
    const match = href === undefined ? undefined : matchOfHref(href, base);
    if (match) links.push({ match });
    return match && links.at(-1);
  }

  function atTag(name: string): void {
    if (INLINE.has(name)) return;
    if (anchor && name !== 'a') text += ' ';
    else endText();
  }

  new Parser({
    onopentag(name, attributes) {
      atTag(name);
      if (NEVER_SHOWN.has(name)) isShown = false;
      if (name === 'base') base ??= attributes.href;
      if (name === 'a') anchor = add(attributes.href ?? attributes['xlink:href']);
      else add(targetOf(name, attributes));
    },
    ontext(part) {
      if (isShown) text += part;
    },
    onclosetag(name) {
      atTag(name);
      isShown = true;
    },
    onend: endText,
  }).end(html);
  return links;
}
