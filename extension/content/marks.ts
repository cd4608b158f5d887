import { type DomainLists, isShortener, type UrlMatch, unwrap } from '../../crawler-core/urls/index.ts';
import { domainOf, keyOf, type LinkMention, linksInText, warningsOf } from '../../crawler-core/workflows/index.ts';
import { type Anchor, readAnchor } from './anchors.ts';
import { type BlockContent, rangeIn } from './blocks.ts';

/** One link at one place on the page. */
export interface Mark extends LinkMention {
  key: string;
  range: StaticRange;
  anchor?: Anchor;
  /** The anchor in whose text this link is only mentioned. A click goes where that anchor leads. */
  around?: Mark;
  /** An ordinary anchor whose text is no URL. The page has styled it already, so it is painted only once checked. */
  isUnremarkable: boolean;
}

/** A link's text still counts as just a URL with this many characters around it, such as brackets or an arrow. */
const MAX_DECORATION_LENGTH = 4;

export function markAnchor(anchor: Anchor, lists: DomainLists): Mark | undefined {
  const facts = readAnchor(anchor);
  if (!facts) return undefined;
  const { link, href: raw, acts } = facts;
  const isSuspect = warningsOf(link, document.baseURI, lists).length > 0;
  const range = new StaticRange({
    startContainer: anchor,
    startOffset: 0,
    endContainer: anchor,
    endOffset: anchor.childNodes.length,
  });
  const isUnremarkable = !isSuspect && !isShortener(link.url) && unwrap(link.url) === link.url;
  return { link, raw, acts, isSuspect, key: keyOf(link.url), range, anchor, isUnremarkable };
}

/** Whether a URL in an anchor's text only labels that anchor, and so is not a separate link. */
function isLabel(match: UrlMatch, { link }: Mark): boolean {
  if (link.text !== undefined && link.text.length <= match.raw.length + MAX_DECORATION_LENGTH) return true;
  return match.url === link.url || (match.domain !== null && match.domain === domainOf(link.url));
}

export function* findMarks({ runs, anchors }: BlockContent, lists: DomainLists): Generator<void, Mark[]> {
  const byAnchor = new Map<Element, Mark | undefined>();
  for (const anchor of anchors) {
    byAnchor.set(anchor, markAnchor(anchor, lists));
    yield;
  }
  const marks = [...byAnchor.values()].filter((mark) => mark !== undefined);
  for (const run of runs) {
    for (const matches of linksInText(run.text, lists)) {
      for (const match of matches) {
        const anchor = run.nodes[0]?.parentElement?.closest('a');
        const around = anchor && (byAnchor.get(anchor) ?? markAnchor(anchor, lists));
        if (around && isLabel(match, around)) around.isUnremarkable = false;
        else {
          const link = { url: match.url, disguises: match.disguises };
          const isSuspect = warningsOf(link, document.baseURI, lists).length > 0;
          const range = rangeIn(run, match.start, match.end);
          const key = keyOf(link.url);
          marks.push({
            link,
            raw: match.raw,
            acts: false,
            isSuspect,
            key,
            range,
            around: around ?? undefined,
            isUnremarkable: false,
          });
        }
        yield;
      }
      yield;
    }
  }
  // Sorting is needed only if there are both anchors and text links, and comparing nodes is slow.
  return anchors.length > 0 && marks.length > anchors.length ? marks.sort(inPageOrder) : marks;
}

/** This much of the words around a link is enough to tell one chat message from another. */
const CONTEXT_LENGTH = 200;
const CONTEXT_NODES = 20;

/** The words of the element that holds a link. The elements beside them are left out, since a time there changes. */
export function contextOf({ anchor, range }: Mark): string {
  let text = '';
  let node = (anchor ?? range.startContainer).parentNode?.firstChild;
  for (let left = CONTEXT_NODES; node && left > 0 && text.length < CONTEXT_LENGTH; left--) {
    if (node.nodeType === Node.TEXT_NODE) text += (node as Text).substringData(0, CONTEXT_LENGTH);
    node = node.nextSibling;
  }
  return text.slice(0, CONTEXT_LENGTH);
}

/** Whether the page has rewritten or removed the link's text since it was read. */
export function isStale({ anchor, range: { startContainer: node, endContainer }, raw }: Mark): boolean {
  return !node.isConnected || (!anchor && node === endContainer && !node.textContent?.includes(raw));
}

export function inPageOrder({ range: a }: Mark, { range: b }: Mark): number {
  if (a.startContainer === b.startContainer) return a.startOffset - b.startOffset;
  return a.startContainer.compareDocumentPosition(b.startContainer) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

function liveRange({ range }: Mark): Range {
  const live = new Range();
  try {
    live.setStart(range.startContainer, range.startOffset);
    live.setEnd(range.endContainer, range.endOffset);
  } catch {
    // The text has just changed, and the mark is about to be replaced.
  }
  return live;
}

/** Returns a box for each line of the mark, and none if it is hidden. */
export const boxesOf = (mark: Mark): DOMRect[] => Array.from(liveRange(mark).getClientRects());

export function scrollToMark(mark: Mark): void {
  const { startContainer } = mark.range;
  const element = mark.anchor ?? startContainer.parentElement ?? (startContainer.parentNode as ShadowRoot | null)?.host;
  element?.scrollIntoView({ block: 'center', behavior: 'instant' });
  // In a block taller than its scroll container, centring the block may not show the mark, so scroll each ancestor.
  for (let above = element ?? null; above; above = above.parentElement) {
    const frame = above === document.scrollingElement ? { top: 0, bottom: innerHeight } : above.getBoundingClientRect();
    const [box] = boxesOf(mark);
    if (!box || (box.top >= frame.top && box.bottom <= frame.bottom)) continue;
    above.scrollBy({ top: box.top - (frame.top + frame.bottom) / 2, behavior: 'instant' });
  }
}
