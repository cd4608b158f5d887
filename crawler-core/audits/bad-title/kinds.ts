import type { KindInfo } from '../kind-info.ts';

export interface BadTitleEvidence {
  cause: 'missing' | 'shared';
  title: string;
  /** The finding's own page first, and then those with the same title. Each has the start of its main text. */
  pages: { url: string; text: string }[];
}

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'bad-title': BadTitleEvidence;
  }
}

export const BAD_TITLE: KindInfo<'bad-title'> = {
  kind: 'bad-title',
  title: 'Missing or shared titles',
  severity: 'notice',
  fix: 'Give each page a title of its own, which search results and tabs can show.',
  isOfPage: true,
  placesIn: ({ related }) => related.map((url) => `same title on ${url}`),
  needsRelated: true,
};
