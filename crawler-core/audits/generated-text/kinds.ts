import type { KindInfo } from '../kind-info.ts';

export interface KeywordListEvidence {
  sign: 'keyword-list';
  text: string[];
  /** The share of the list's first words that repeat an earlier word. */
  repeated: number;
}

export interface StuffingEvidence {
  sign: 'stuffing';
  text: string[];
  keywords: { phrase: string; count: number }[];
  /** The length of the text in which they were counted. */
  words: number;
}

/** Word salad, or the output of a Markov chain. */
export interface AimlessEvidence {
  sign: 'aimless';
  text: string[];
  /** The sentences that follow another in their paragraph, and how many of those share a content word with it. */
  followers: number;
  linked: number;
  /** The runs of words that a writer is least likely to have put together. */
  impossiblePairs: string[];
  /** The sentences whose word order is least likely to be a writer's. */
  derailed: string[];
  /** The text around brackets and quotation marks that lack a partner. */
  strayMarks: string[];
}

/** `sign` says which kind of generated text it is. */
export type GeneratedTextEvidence = KeywordListEvidence | StuffingEvidence | AimlessEvidence;

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'generated-text': GeneratedTextEvidence;
  }
}

export const GENERATED_TEXT: KindInfo<'generated-text'> = {
  kind: 'generated-text',
  title: 'Generated text',
  severity: 'warning',
  fix: 'Remove the page or rewrite it for readers. If nobody of yours wrote it, find out who can publish on the site.',
  isOfPage: true,
  placesIn: () => [],
  unlistedUrls: ({ url }) => [url],
};
