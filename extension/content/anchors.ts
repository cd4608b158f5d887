import { acts, iconIn, isGuarded, labelActs, mayDeceive } from '../../crawler-core/urls/index.ts';
import type { WrittenLink } from '../../crawler-core/workflows/index.ts';

export type Anchor = HTMLAnchorElement | HTMLAreaElement | SVGAElement;

/** Links such as `javascript:`, `data:` and `tel:` are ignored. */
const LINK_SCHEME = /^(https?|ftp|mailto):$/;
/** Longer text cannot be a URL, so the rest is not read. */
const MAX_TEXT_LENGTH = 500;

const hrefOf = (element: Element): string | null => element.getAttribute('href') ?? element.getAttribute('xlink:href');

function urlOf(element: Element): URL | undefined {
  const href = hrefOf(element)?.trim();
  if (!href || href.startsWith('#') || !URL.canParse(href, element.baseURI)) return undefined;
  const url = new URL(href, element.baseURI);
  return LINK_SCHEME.test(url.protocol) ? url : undefined;
}

/** Whether this is an anchor that leads off the page. */
export function isAnchor(target: EventTarget): target is Anchor {
  const { localName } = target as Element;
  return (localName === 'a' || localName === 'area') && urlOf(target as Element) !== undefined;
}

/** Like `innerText`, but without forcing a layout. */
function shownText(parent: Node): string {
  let text = '';
  for (let node = parent.firstChild; node && text.length < MAX_TEXT_LENGTH; node = node.nextSibling) {
    if (node.nodeType === Node.TEXT_NODE) text += (node as Text).data.replace(/\s+/g, ' ');
    if (node.nodeType !== Node.ELEMENT_NODE) continue;
    const { display } = getComputedStyle(node as Element);
    if (display === 'none') continue;
    text += /^(inline|contents)/.test(display) ? shownText(node) : ` ${shownText(node)} `;
  }
  return text;
}

export interface AnchorFacts {
  link: WrittenLink;
  text: string;
  acts: boolean;
}

export function readAnchor(anchor: Anchor): AnchorFacts | undefined {
  const url = urlOf(anchor);
  if (!url) return undefined;
  const text = shownText(anchor).trim().slice(0, MAX_TEXT_LENGTH);
  const label =
    anchor.getAttribute('aria-label') ?? anchor.getAttribute('title') ?? (text ? '' : iconIn(anchor.outerHTML));
  return {
    link: { url: url.href, disguises: [], ...(mayDeceive(text) && { text }) },
    text,
    acts:
      isGuarded((name) => anchor.getAttribute(name)) || acts(url, url.hash ? '' : text) || labelActs(url.href, label),
  };
}
