/**
 * Reads a page's text as a person sees it: text runs on across inline elements, and stops at gaps and blocks. Each
 * block is read on its own, and its content leaves out the text and anchors of the blocks inside it.
 */
import { type Anchor, isAnchor } from './anchors.ts';
import { showsText, type TextRun, TextRuns } from './text-runs.ts';

export interface BlockContent {
  runs: TextRun[];
  anchors: Anchor[];
}

/** A block's content while it is being read. */
interface Reading {
  runs: TextRuns;
  anchors: Anchor[];
}

export interface DiscoveryListener {
  /** A block that is new or has moved, and so needs reading with all that it holds. */
  block(element: Element): void;
  root(root: ShadowRoot): void;
  frame(element: Element): void;
  /** A custom element with no shadow root yet. */
  mayGetRoot(element: Element): void;
}

const INLINE = new Set(['inline', 'contents']);
const NO_PROSE = new Set(
  'head script style noscript template textarea input select br img video audio canvas iframe frame'.split(' '),
);

export const parentOf = (node: Node): Node | null => (node instanceof ShadowRoot ? node.host : node.parentNode);

const isEditable = (node: Node): boolean => (node as HTMLElement).isContentEditable === true;

export class BlockReader {
  readonly #found: DiscoveryListener;
  /** Every known block, mapped to whether it is hidden. */
  readonly #blocks = new WeakMap<Node, boolean>();
  readonly #changed = new WeakSet<Node>();

  constructor(found: DiscoveryListener) {
    this.#found = found;
  }

  blockOf(node: Node): Element {
    for (let above: Node | null = node; above; above = parentOf(above)) {
      if (this.#blocks.has(above)) return above as Element;
    }
    return document.documentElement;
  }

  /** Makes the next read of this node include all its descendants. */
  markChanged(node: Node): void {
    this.#changed.add(node);
  }

  /**
   * Takes note of added nodes, and says whether the text around the change needs reading again. It does not when
   * blocks come and go among blocks, so a new message costs the same in a chat of any length.
   */
  *absorb(record: MutationRecord): Generator<void, boolean> {
    const { type, target, previousSibling, nextSibling, addedNodes, removedNodes } = record;
    const isEdge = (node: Node | null): boolean => node === null || this.#blocks.get(node) === false;
    let isAmongBlocks = type === 'childList' && [target, previousSibling, nextSibling].every(isEdge);
    for (let index = 0; isAmongBlocks && index < removedNodes.length; index++) {
      isAmongBlocks = isEdge(removedNodes[index] as Node);
      yield;
    }
    for (let index = 0; index < addedNodes.length; index++) {
      const node = addedNodes[index] as Element;
      this.#changed.add(node);
      isAmongBlocks &&= node.nodeType === Node.ELEMENT_NODE && !NO_PROSE.has(node.localName);
      const display = isAmongBlocks ? getComputedStyle(node).display : 'inline';
      if (INLINE.has(display)) isAmongBlocks = false;
      else this.#enter(node, display);
      yield;
    }
    return !isAmongBlocks || isAnchor(target);
  }

  *read(block: Element): Generator<void, BlockContent> {
    const content: Reading = { runs: new TextRuns(), anchors: [] };
    yield* this.#element(block, content, this.#changed.delete(block));
    return { ...content, runs: content.runs.all.filter(({ text }) => text.trim() !== '') };
  }

  *#element(element: Element, content: Reading, deep: boolean): Generator<void> {
    const { shadowRoot } = element;
    const isLink = isAnchor(element) && !isEditable(element);
    if (isLink) content.anchors.push(element);
    if (isLink || shadowRoot) content.runs.end();
    if (shadowRoot) {
      this.#found.root(shadowRoot);
      yield* this.#children(shadowRoot, content, deep);
      content.runs.end();
    } else if (element.localName.includes('-')) this.#found.mayGetRoot(element);
    yield* this.#children(element, content, deep);
    if (isLink) content.runs.end();
  }

  *#children(parent: Node, content: Reading, deep: boolean): Generator<void> {
    let isRead: boolean | undefined;
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      const isNew = deep || this.#changed.has(node);
      const isHidden = isNew ? undefined : this.#blocks.get(node);
      if (isHidden === false) content.runs.end();
      else if (isHidden === undefined) {
        if (node.nodeType === Node.TEXT_NODE) {
          isRead ??= !isEditable(parent) && (parent instanceof ShadowRoot || showsText(parent as Element));
          if (isRead) content.runs.append(node as Text);
        }
        if (node.nodeType === Node.ELEMENT_NODE) yield* this.#child(node as Element, content, isNew);
      }
      yield;
      if (node.parentNode === parent) continue;
      // The page removed this node during the pause. That mutation triggers another read, which covers the rest.
      if (deep) this.#changed.add(parent instanceof ShadowRoot ? parent.host : parent);
      return;
    }
  }

  *#child(element: Element, content: Reading, isNew: boolean): Generator<void> {
    const { localName } = element;
    if (isNew && (localName === 'iframe' || localName === 'frame')) this.#found.frame(element);
    const { display } = getComputedStyle(element);
    // A hidden element does not split the text around it.
    if (NO_PROSE.has(localName)) return display === 'none' ? undefined : content.runs.end();
    if (INLINE.has(display)) {
      this.#changed.delete(element);
      if (this.#blocks.delete(element)) this.#found.block(element);
      content.runs.cross(element, 'start');
      yield* this.#element(element, content, isNew);
      return content.runs.cross(element, 'end');
    }
    if (display !== 'none') content.runs.end();
    this.#enter(element, display);
  }

  #enter(element: Element, display: string): void {
    this.#blocks.set(element, display === 'none');
    this.#changed.add(element);
    this.#found.block(element);
  }

  isBlock(element: Element): boolean {
    return element === document.documentElement || this.#blocks.has(element);
  }
}

/** Finds by binary search the first item that passes `test`. All later items must pass it too. */
export function firstPassing<Item>(items: Item[], test: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Returns a static range, since the browser updates every live range on every change to the page. */
export function rangeIn({ nodes, starts }: TextRun, start: number, end: number): StaticRange {
  const first = firstPassing(starts, (offset) => offset > start) - 1;
  const last = firstPassing(starts, (offset) => offset >= end) - 1;
  return new StaticRange({
    startContainer: nodes[first] as Text,
    startOffset: start - (starts[first] as number),
    endContainer: nodes[last] as Text,
    endOffset: end - (starts[last] as number),
  });
}
