import type { TextComparison } from '../computed/comparison.ts';
import type { KindInfo } from '../kind-info.ts';

export interface DuplicateEvidence {
  /** The whole group, the finding's own page first. */
  pages: string[];
  /** 1 for exact copies. Otherwise the similarity of the least similar pair that holds the group together. */
  similarity: number;
  /** The length of the first page's main text. */
  words: number;
  /** How that text begins. */
  text: string[];
  /** Comparisons of a few pairs in the group. Exact copies have none. */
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
  unlistedUrls: ({ url, related }, origin) =>
    [url, ...related]
      .filter((each) => each.startsWith(`${origin}/`))
      .sort((a, b) => a.length - b.length)
      .slice(1),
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
