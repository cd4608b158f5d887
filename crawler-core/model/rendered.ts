/** Text or links that a page has and does not show. Most are honest. */
export interface HiddenPassage {
  trick: HidingTrick;
  /**
   * The exemption that applies. `opened`: a control or a style rule shows the passage. `widget`: it looks like part of
   * a menu, a dialog or the like.
   */
  excuse?: 'opened' | 'widget';
  text: string;
  /** `text` without the text of links. */
  prose: string;
  links: string[];
  /** The words of each of `links`, or of its picture. Crawls of 0.1.0 lack them. */
  anchors?: string[];
}

export interface RenderedPage {
  /** The document as it now stands, open shadow roots included, less the text that is not displayed. */
  html: string;
  /** The encoding in which it was served, and in which the browser sends its links' queries. */
  encoding?: string;
  /** The document's HTTP status, or 0 where the browser does not tell. */
  status: number;
  /** The address of a frame that covers nearly all of the window. */
  coveredBy?: string;
  hidden?: HiddenPassage[];
  /** The address whose links cover the most of the page, and how much, from 0 to 1. */
  largestLink?: { url: string; share: number };
}

const MAX_LABEL_LENGTH = 10;

/** A cheap first filter, so that a page's many honest menus are not stored. */
export const mayMatter = ({ excuse, links, prose }: HiddenPassage): boolean =>
  excuse !== 'opened' && (links.length > 0 || prose.includes(' ') || prose.length > MAX_LABEL_LENGTH);

export type HidingTrick =
  | 'display-none'
  | 'invisible'
  | 'transparent'
  | 'same-colour'
  | 'colourless'
  | 'tiny'
  | 'off-screen'
  | 'clipped'
  | 'covered'
  | 'one-character-link'
  | 'one-pixel-link'
  | 'empty-link';
