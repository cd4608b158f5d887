/**
 * Paints marks with the Custom Highlight API, which leaves the DOM alone. Browsers go through every highlighted range
 * on every change to the page, so only the marks near the viewport are handed to them.
 */
import type { LinkVerdict } from '../../crawler-core/workflows/index.ts';
import { batched } from '../slices.ts';
import { firstPassing } from './blocks.ts';
import { INHERITS_HIGHLIGHTS, markStyles } from './mark-styles.ts';
import { boxesOf, type Mark } from './marks.ts';
import { adoptSheet, removeSheet } from './styles.ts';
import { Viewport } from './viewport.ts';

/** Later styles are painted over earlier ones. */
const STYLES = ['link', 'fine', 'unverified', 'broken', 'suspect', 'current'] as const;
type Style = (typeof STYLES)[number];

/** In a block with more marks, such as a log file, only those around the viewport are painted. */
const MAX_PAINTED_PER_BLOCK = 600;
const REPAINT_MS = 30;

/** What requests have shown about a link since it was marked. */
interface Checks {
  verdictOf(mark: Mark): LinkVerdict | undefined;
  isSuspect(mark: Mark): boolean;
}

export class Painter {
  readonly #checks: Checks;
  readonly #highlights = new Map(STYLES.map((style) => [style, new Highlight()]));
  readonly #marks = new Map<Element, Mark[]>();
  /** The blocks near the viewport, with what is painted in each. */
  readonly #near = new Map<Element, Mark[]>();
  /** A copy of what is painted, since Firefox does not let a content script iterate a highlight. */
  #painted = new Map<StaticRange, Style[]>();
  #roots = new Set<Node>([document]);
  #current: Mark | undefined;
  readonly #viewport: Viewport;
  readonly #repaint: () => void;

  constructor(checks: Checks, signal: AbortSignal) {
    this.#checks = checks;
    this.#repaint = batched(REPAINT_MS, () => this.#paint(), signal);
    this.#viewport = new Viewport(this.#repaint, signal);
    signal.addEventListener('abort', () => {
      for (const style of STYLES) CSS.highlights.delete(`linksift-${style}`);
      for (const root of this.#roots) removeSheet(root, markStyles);
    });
  }

  set(block: Element, marks: Mark[]): void {
    if (marks.length > 0) this.#marks.set(block, marks);
    else this.#marks.delete(block);
    if (marks.some((mark) => this.isPainted(mark))) this.#viewport.add(block);
    else this.#viewport.delete(block);
  }

  /** Shows what a request has found. A verdict also makes an unremarkable mark show. */
  refresh(): void {
    for (const [block, marks] of this.#marks)
      if (marks.some((mark) => this.#checks.verdictOf(mark))) this.set(block, marks);
    this.#repaint();
  }

  /** The mark whose card is open. */
  setCurrent(mark: Mark | undefined): void {
    this.#current = mark;
    this.#repaint();
  }

  paintedIn(block: Element): Mark[] {
    return this.#near.get(block) ?? [];
  }

  isPainted(mark: Mark): boolean {
    return !mark.isUnremarkable || this.#checks.verdictOf(mark) !== undefined;
  }

  #stylesOf(mark: Mark): Style[] {
    const state = this.#checks.verdictOf(mark)?.state;
    const styles: Style[] = state ? [state === 'not-checked' ? 'unverified' : state] : [];
    if (this.#checks.isSuspect(mark)) styles.push('suspect');
    else if (!state) styles.push('link');
    return mark === this.#current ? [...styles, 'current'] : styles;
  }

  #paint(): void {
    const wanted = new Map<StaticRange, Style[]>();
    this.#near.clear();
    for (const block of this.#viewport.near) {
      const marks = aroundViewport(this.#marks.get(block)?.filter((mark) => this.isPainted(mark)) ?? []);
      this.#near.set(block, marks);
      for (const mark of marks) wanted.set(mark.range, this.#stylesOf(mark));
    }
    for (const [range, styles] of this.#painted) {
      for (const style of styles) if (!wanted.get(range)?.includes(style)) this.#highlights.get(style)?.delete(range);
    }
    for (const [range, styles] of wanted) {
      for (const style of styles)
        if (!this.#painted.get(range)?.includes(style)) this.#highlights.get(style)?.add(range);
    }
    this.#painted = wanted;
    const ranges = INHERITS_HIGHLIGHTS ? [] : [...wanted.keys()];
    this.#install(new Set([document, ...ranges.map((range) => range.startContainer.getRootNode())]));
  }

  /** Runs on every paint, since a page may clear the highlight registry or replace its style sheets. */
  #install(roots: Set<Node>): void {
    for (const root of this.#roots) if (!roots.has(root)) removeSheet(root, markStyles);
    for (const root of roots) adoptSheet(root, markStyles);
    this.#roots = roots;
    if (this.#painted.size === 0) return;
    for (const [style, highlight] of this.#highlights) {
      if (CSS.highlights.has(`linksift-${style}`)) continue;
      highlight.priority = STYLES.indexOf(style);
      CSS.highlights.set(`linksift-${style}`, highlight);
    }
  }
}

function aroundViewport(marks: Mark[]): Mark[] {
  if (marks.length <= MAX_PAINTED_PER_BLOCK) return marks;
  const middle = firstPassing(marks, (mark) => (boxesOf(mark)[0]?.bottom ?? 0) > innerHeight / 2);
  const start = Math.max(0, middle - MAX_PAINTED_PER_BLOCK / 2);
  return marks.slice(start, start + MAX_PAINTED_PER_BLOCK);
}
