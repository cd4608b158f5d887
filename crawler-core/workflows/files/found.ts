import type { UrlMatch } from '../../urls/extract/index.ts';

export interface FoundLink {
  /** The line on which the link's row or mail starts. */
  line: number;
  match: UrlMatch;
  /** The text of a mail's anchor. */
  text?: string;
}

/** Why links may be missing or cut. The command and the Paste box each have their own words for it. */
export type FileProblem = { line: number } & (
  | { kind: 'encoding' | 'extra-cells' }
  | { kind: 'attachment' | 'damaged-mail'; detail: string }
);

export interface FoundBatch {
  links: FoundLink[];
  problems: FileProblem[];
}

/** Finds the links of a plain text. */
export type Finder = (text: string) => UrlMatch[];
