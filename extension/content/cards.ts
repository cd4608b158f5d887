/** When a card opens and closes: by pointer, by keyboard, and in place of a click on a suspect anchor. */
import { isAnchor } from './anchors.ts';
import { Card, type CardSource } from './card.ts';
import { boxesOf, inPageOrder, type Mark, markAnchor, scrollToMark } from './marks.ts';
import type { Painter } from './painter.ts';

/** How long the pointer must rest, on a link to open its card and elsewhere to close it. */
const REST_MS = 300;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export class Cards {
  readonly #source: CardSource;
  readonly #painter: Painter;
  readonly #marks: () => Mark[];
  #card: Card | undefined;
  #focusBefore: Element | null = null;
  #resting: ReturnType<typeof setTimeout> | undefined;

  constructor(source: CardSource, painter: Painter, marks: () => Mark[], signal: AbortSignal) {
    this.#source = source;
    this.#painter = painter;
    this.#marks = marks;
    const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void): void =>
      addEventListener(type, (event) => event.isTrusted && handle(event), { capture: true, signal });
    on('pointermove', (event) => this.#onPointerMove(event));
    on('pointerout', (event) => event.relatedTarget === null && this.#afterRest(() => this.#hover(undefined)));
    on('pointerdown', (event) => this.#isInCard(event) || this.#close());
    on('click', (event) => this.#guard(event));
    on('auxclick', (event) => event.button === 1 && this.#guard(event));
    on('focusin', (event) => this.#onFocus(event));
    on('keydown', (event) => this.#onKey(event));
    on('scroll', () => this.follow());
    signal.addEventListener('abort', () => this.#close());
  }

  reveal(mark: Mark): Card {
    scrollToMark(mark);
    return this.#open(mark);
  }

  /** Keeps the card beside its link. If the link goes out of sight, the card closes unless it has the focus. */
  follow(): void {
    if (this.#card && !this.#card.frame.place() && !this.#card.frame.hasFocus) this.#close();
  }

  #open(mark: Mark): Card {
    this.#close();
    this.#focusBefore = document.activeElement;
    this.#card = new Card(mark, this.#source);
    this.#painter.setCurrent(mark);
    return this.#card;
  }

  #close(): void {
    clearTimeout(this.#resting);
    const card = this.#card;
    if (!card) return;
    if (card.frame.hasFocus) (this.#focusBefore as HTMLElement | null)?.focus({ preventScroll: true });
    this.#card = undefined;
    card.frame.host.remove();
    this.#painter.setCurrent(undefined);
  }

  #isInCard(event: Event): boolean {
    return this.#card !== undefined && event.composedPath().includes(this.#card.frame.host);
  }

  #afterRest(run: () => void): void {
    clearTimeout(this.#resting);
    this.#resting = setTimeout(run, REST_MS);
  }

  #paintedAlong(path: EventTarget[]): Mark[] {
    return path.flatMap((target) => this.#painter.paintedIn(target as Element));
  }

  #onPointerMove(event: PointerEvent): void {
    clearTimeout(this.#resting);
    if (event.buttons !== 0 || this.#isInCard(event)) return;
    const { clientX: x, clientY: y } = event;
    const path = event.composedPath();
    const isUnder = (mark: Mark): boolean =>
      mark.anchor
        ? path.includes(mark.anchor)
        : boxesOf(mark).some(({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom);
    this.#afterRest(() => this.#hover(this.#paintedAlong(path).find(isUnder)));
  }

  #hover(mark: Mark | undefined): void {
    if (this.#card?.frame.hasFocus || mark === this.#card?.mark) return;
    if (mark) this.#open(mark);
    else this.#close();
  }

  /** Judges the anchor as it is now: it may be newer than the last scan, or have changed under the pointer. */
  #guard(event: MouseEvent): void {
    const anchor = this.#isInCard(event) ? undefined : event.composedPath().find(isAnchor);
    const mark = anchor && markAnchor(anchor, this.#source.lists);
    if (!mark || !this.#source.isSuspect(mark) || (anchor as HTMLElement).isContentEditable) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.#open(mark).focus();
  }

  #onFocus(event: FocusEvent): void {
    const path = event.composedPath();
    if (this.#isInCard(event) || (this.#card && path[0] === this.#focusBefore)) return;
    const mark = this.#paintedAlong(path).find(({ anchor }) => anchor === path[0]);
    if (mark?.anchor?.matches(':focus-visible')) this.#open(mark);
    else this.#close();
  }

  #onKey(event: KeyboardEvent): void {
    const step = event.altKey && event.shiftKey ? STEPS[event.key] : undefined;
    const target = event.composedPath()[0] as HTMLElement;
    if (event.key === 'Escape' && this.#card) {
      const wasInUse = this.#card.frame.hasFocus;
      this.#close();
      if (!wasInUse) return;
    } else if (!step || target.isContentEditable || target.matches?.('input, textarea, select')) return;
    else if (this.#card?.frame.hasFocus === false) this.#card.focus();
    else this.#step(step);
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** Opens the next or previous link's card. With no card open, it starts from the first link in view. */
  #step(step: number): void {
    const marks = this.#marks().filter((mark) => this.#painter.isPainted(mark));
    const current = this.#card?.mark;
    const isInView = (mark: Mark): boolean => boxesOf(mark).some(({ bottom }) => bottom > 0);
    marks.sort((a, b) => step * inPageOrder(a, b));
    const at = current ? marks.findIndex((mark) => inPageOrder(mark, current) === 0) + 1 : marks.findIndex(isInView);
    const next = [...marks.slice(at), ...marks.slice(0, at)].find((mark) => boxesOf(mark).length > 0);
    if (next) this.reveal(next).focus();
  }
}
