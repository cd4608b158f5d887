import { acts, disguisesOfHref, iconIn, isGuarded, labelActs, mayDeceive } from '../../crawler-core/urls/index.ts';
import type { WrittenLink } from '../../crawler-core/workflows/index.ts';
import { showsText, TextRuns } from './text-runs.ts';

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

const ELLIPSIS = /…|\.{3}|\\2026/;

/** Like `innerText`, but with the gaps that a reader sees, and without the text that a reader does not. */
function shownText(anchor: Anchor): string {
  const runs = new TextRuns();
  let length = 0;
  function read(parent: Element): void {
    for (let node = parent.firstChild; node && length < MAX_TEXT_LENGTH; node = node.nextSibling) {
      if (node.nodeType === Node.TEXT_NODE && showsText(parent)) {
        runs.append(node as Text);
        length += (node as Text).data.trim().length;
      }
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      const element = node as Element;
      const { display } = getComputedStyle(element);
      if (display === 'none') continue;
      const isInline = /^(inline|contents)/.test(display) && element.localName !== 'br';
      if (isInline) runs.cross(element, 'start');
      else runs.end();
      read(element);
      // Mastodon hides the rest of a long URL, and its style sheet adds the ellipsis.
      const isCut = element.nextSibling && ELLIPSIS.test(getComputedStyle(element, '::after').content);
      if (isCut) runs.append(new Text('…'));
      if (isInline) runs.cross(element, 'end');
      else runs.end();
    }
  }
  read(anchor);
  return runs.all
    .map(({ text }) => text)
    .join(' ')
    .replace(/\s+/g, ' ');
}

export interface AnchorFacts {
  link: WrittenLink;
  href: string;
  acts: boolean;
}

export function readAnchor(anchor: Anchor): AnchorFacts | undefined {
  const url = urlOf(anchor);
  if (!url) return undefined;
  const href = hrefOf(anchor) ?? '';
  const text = shownText(anchor).trim().slice(0, MAX_TEXT_LENGTH);
  const label =
    anchor.getAttribute('aria-label') ?? anchor.getAttribute('title') ?? (text ? '' : iconIn(anchor.outerHTML));
  return {
    link: { url: url.href, disguises: disguisesOfHref(href, url), ...(mayDeceive(text) && { text }) },
    href,
    acts:
      isGuarded((name) => anchor.getAttribute(name)) || acts(url, url.hash ? '' : text) || labelActs(url.href, label),
  };
}
