/**
 * Joins text nodes as a reader does. Apps space a chat's name, message and time with CSS alone, so a gap that can be
 * seen ends a run, while a `<wbr>` or a `<b>` inside a word does not.
 */

/** Unbroken text, with the offset at which each of its nodes starts. */
export interface TextRun {
  text: string;
  nodes: Text[];
  starts: number[];
}

type Side = 'start' | 'end';

const MIN_GAP_PX = 2;
/** A search marks its hit inside a word with a tint and a little padding, which a reader takes for no gap. */
const MIN_TINTED_GAP_PX = 4;
const NO_TINT = 'rgba(0, 0, 0, 0)';
const OUT_OF_LINE = /^(?:super|sub)$/;
/** The quotes of a `content` value, and the characters that take no room, written out or escaped. */
const NOTHING = /\\200b ?|["\p{Default_Ignorable_Code_Point}]/gu;

const pixels = (style: CSSStyleDeclaration, name: string): number =>
  Number.parseFloat(style.getPropertyValue(name)) || 0;

function hasSpacing(style: CSSStyleDeclaration, side: Side): boolean {
  const inner = pixels(style, `padding-inline-${side}`) + pixels(style, `border-inline-${side}-width`);
  const isTintOnly = inner < MIN_TINTED_GAP_PX && style.backgroundColor !== NO_TINT;
  return pixels(style, `margin-inline-${side}`) + (isTintOnly ? 0 : inner) >= MIN_GAP_PX;
}

/** Whether the style sheet puts something there, such as the colon after a name. */
function hasGeneratedContent(element: Element, side: Side): boolean {
  const style = getComputedStyle(element, side === 'start' ? '::before' : '::after');
  const { content, display, position } = style;
  if (/^(?:none|normal|)$/.test(content) || display === 'none' || /absolute|fixed/.test(position)) return false;
  const isBox = display === 'block' || pixels(style, 'width') >= MIN_GAP_PX;
  return content.replace(NOTHING, '') !== '' || isBox || hasSpacing(style, 'start') || hasSpacing(style, 'end');
}

function isGap(element: Element, side: Side): boolean {
  const { localName, parentElement } = element;
  if (localName === 'wbr') return false;
  const style = getComputedStyle(element);
  if (localName === 'svg' || hasSpacing(style, side) || OUT_OF_LINE.test(style.verticalAlign)) return true;
  const isBlank = style.visibility !== 'visible' && parentElement !== null;
  return (isBlank && getComputedStyle(parentElement).visibility === 'visible') || hasGeneratedContent(element, side);
}

/** Text with no size splits a name for filters, and not for readers. */
export const showsText = (element: Element): boolean => getComputedStyle(element).fontSize !== '0px';

export class TextRuns {
  readonly all: TextRun[] = [];
  #open: TextRun | undefined;
  #endsInWord = false;
  /** The edges of the inline elements since the last text. Their styles are read only if a word would span them. */
  #edges: [Element, Side][] = [];

  cross(element: Element, side: Side): void {
    if (this.#endsInWord) this.#edges.push([element, side]);
  }

  end(): void {
    this.#open = undefined;
    this.#endsInWord = false;
    this.#edges = [];
  }

  append(node: Text): void {
    const { data } = node;
    if (data === '') return;
    if (/^\S/.test(data) && this.#edges.some(([element, side]) => isGap(element, side))) this.end();
    if (!this.#open) {
      this.#open = { text: '', nodes: [], starts: [] };
      this.all.push(this.#open);
    }
    this.#open.nodes.push(node);
    this.#open.starts.push(this.#open.text.length);
    this.#open.text += data;
    this.#endsInWord = /\S/.test(data.slice(-1));
    this.#edges = [];
  }
}
