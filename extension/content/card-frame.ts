/**
 * The box in which a card shows. Its host is the only node ever added to the page, and only while a card is open.
 * The root is closed, and the box lies in the top layer, where no style of the page can fade, move or clip it.
 */
import controls from '../../viewer/ui/controls.css?inline';
import tokens from '../../viewer/ui/tokens.css?inline';
import { t } from '../i18n.ts';
import css from './card.css?inline';
import { boxesOf, type Mark } from './marks.ts';
import { adoptSheet, sheetOf } from './styles.ts';

const GAP = 6;
/** These events are kept from the page, whose shortcuts and outside-click handlers would react to them. */
const OWN_EVENTS = ['keydown', 'keyup', 'keypress', 'pointerdown', 'mousedown', 'mouseup', 'click'];

export class CardFrame {
  readonly host = document.createElement('div');
  readonly box = document.createElement('div');
  readonly #mark: Mark;
  #isAbove: boolean | undefined;

  constructor(mark: Mark) {
    this.#mark = mark;
    const root = this.host.attachShadow({ mode: 'closed' });
    adoptSheet(root, sheetOf(tokens.replaceAll(':root', '.card') + controls + css));
    Object.assign(this.box, {
      className: 'card',
      popover: 'manual',
      role: 'dialog',
      ariaLabel: t('link'),
      tabIndex: -1,
    });
    root.append(this.box);
    for (const type of OWN_EVENTS) this.host.addEventListener(type, (event) => event.stopPropagation());
    // Everything outside a modal dialog is inert, so the card goes inside the link's dialog if it has one.
    const dialog = mark.range.startContainer.parentElement?.closest('dialog:modal');
    (dialog ?? document.documentElement).append(this.host);
    this.box.showPopover();
  }

  get hasFocus(): boolean {
    return this.box.matches(':focus-within');
  }

  /** Places the card above or below the mark, and keeps to that side. Returns false if the mark is out of sight. */
  place(): boolean {
    const boxes = boxesOf(this.#mark);
    const [first = this.#mark.anchor?.getBoundingClientRect()] = boxes;
    const bottom = (boxes.at(-1) ?? first)?.bottom ?? 0;
    if (!first || bottom < 0 || first.top > innerHeight) return false;
    const { offsetWidth: width, offsetHeight: height } = this.box;
    this.#isAbove ??= bottom + GAP + height > innerHeight && first.top > innerHeight - bottom;
    const within = (value: number, max: number): string => `${Math.max(GAP, Math.min(value, max - GAP))}px`;
    this.box.style.left = within(first.left, document.documentElement.clientWidth - width);
    this.box.style.top = within(this.#isAbove ? first.top - GAP - height : bottom + GAP, innerHeight - height);
    return true;
  }
}
