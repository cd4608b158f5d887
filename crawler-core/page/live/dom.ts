// The core has no DOM types. These are the parts that the scripts in this folder use.
import type { HidingTrick } from '../../model/rendered.ts';

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
  width: number;
  height: number;
}

export interface LiveNode {
  nodeType: number;
  nodeValue: string | null;
  textContent: string | null;
  childNodes: ArrayLike<LiveNode>;
  assignedSlot?: LiveNode | null;
}

export interface LiveElement extends LiveNode {
  localName: string;
  attributes: ArrayLike<{ name: string; value: string }>;
  classList: Iterable<string> & { contains(name: string): boolean };
  children: Iterable<LiveElement>;
  parentElement: LiveElement | null;
  previousElementSibling: LiveElement | null;
  nextElementSibling: LiveElement | null;
  shadowRoot: LiveNode | null;
  naturalWidth?: number;
  src?: string;
  data?: string;
  href?: unknown;
  getAttribute(name: string): string | null;
  matches(selector: string): boolean;
  closest(selector: string): LiveElement | null;
  contains(other: LiveNode): boolean;
  querySelector(selector: string): LiveElement | null;
  querySelectorAll(selector: string): Iterable<LiveElement> & { length: number };
  checkVisibility(options: { opacityProperty: boolean; visibilityProperty?: boolean }): boolean;
  getBoundingClientRect(): Rect;
  getRootNode(): { elementFromPoint(x: number, y: number): LiveElement | null };
}

export interface Style {
  getPropertyValue(name: string): string;
}

export interface Rule {
  selectorText?: string;
  style?: Iterable<string>;
  media?: { mediaText: string };
  conditionText?: string;
  cssRules?: Iterable<Rule>;
  styleSheet?: Rule | null;
}

export interface LiveDocument extends LiveNode {
  doctype: { name: string } | null;
  characterSet: string;
  documentElement: LiveElement & { scrollWidth: number; scrollHeight: number };
  body: LiveElement | null;
  styleSheets: Iterable<Rule>;
  createRange(): { selectNodeContents(node: LiveNode): void; getBoundingClientRect(): Rect };
}

/** An element that has text but shows none of it. */
export interface HiddenElement {
  root: LiveElement;
  /** The elements whose styles hide the text. */
  causes: LiveElement[];
  trick: HidingTrick;
  text: string;
  /** The text outside links. */
  prose: string;
  links: LiveElement[];
}

export interface LiveWindow {
  document: LiveDocument;
  innerWidth: number;
  innerHeight: number;
  scrollX: number;
  scrollY: number;
  performance: { getEntriesByType(type: string): { responseStatus?: number }[] };
  getComputedStyle(element: LiveElement, pseudo?: string): Style;
  matchMedia(query: string): { matches: boolean };
  /** One script leaves these for the next, in an isolated world that the page cannot see. */
  linksiftHiddenElements?: HiddenElement[];
}
