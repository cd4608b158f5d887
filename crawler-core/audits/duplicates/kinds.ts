import type { KindInfo } from '../kind-info.ts';

/** One place where two texts differ. */
export interface Difference {
  /** The words just before it, and just after. */
  before: string;
  after: string;
  /** What each page has there. One may be empty. */
  first: string;
  second: string;
}

/** Two pages, word by word. */
export interface TextComparison {
  first: string;
  second: string;
  /** The share of their words that they have in common. */
  similarity: number;
  /** How many places differ. */
  changes: number;
  /** The first few. */
  differences: Difference[];
  /** The texts are long, and only their starts and ends were compared. */
  partial: boolean;
}

export interface DuplicateEvidence {
  /** The whole group, the finding's own page first. */
  pages: string[];
  /** 1 for exact copies. Otherwise that of the least alike pair that holds the group together. */
  similarity: number;
  /** The length of the first page's main text. */
  words: number;
  /** How that text begins. */
  text: string[];
  /** Of a few pairs in the group. Exact copies have none. */
  comparisons: TextComparison[];
}

export interface BorrowedTextEvidence {
  /** The share of the page's main text that stands in passages which other pages have too. */
  share: number;
  /** The page that shares most comes first. */
  sources: { url: string; share: number; words: number; passages: string[] }[];
}

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    duplicate: DuplicateEvidence;
    'near-duplicate': DuplicateEvidence;
    'borrowed-text': BorrowedTextEvidence;
  }
}

export const DUPLICATE: KindInfo<'duplicate'> = {
  kind: 'duplicate',
  title: 'Duplicates',
  severity: 'warning',
  fix: 'Keep one address. Redirect the others to it, or name it in their rel=canonical.',
  isOfPage: true,
  relatesCopies: true,
  // The shortest URL stays, as the others are mostly variants of it.
  unlistedUrls: ({ url, related }) => [url, ...related].sort((a, b) => a.length - b.length).slice(1),
};

export const NEAR_DUPLICATE: KindInfo<'near-duplicate'> = {
  kind: 'near-duplicate',
  title: 'Near-duplicates',
  severity: 'warning',
  fix: 'Merge the pages into one, name one in the others’ rel=canonical, or give each a text of its own.',
  isOfPage: true,
  relatesCopies: true,
};

export const BORROWED_TEXT: KindInfo<'borrowed-text'> = {
  kind: 'borrowed-text',
  title: 'Borrowed text',
  severity: 'notice',
  fix: 'Link to the source in place of repeating it, or mark the passage as a quotation.',
  isOfPage: true,
};
