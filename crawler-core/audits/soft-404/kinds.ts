import type { SoftErrorSign, View } from '../../model/report.ts';
import type { KindInfo } from '../kind-info.ts';
import type { Score } from './promise/clues.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'soft-404': {
      sign: SoftErrorSign;
      page: View;
      /** An invented URL of the same form, and what it got. */
      probe?: View;
      /** Cosine similarity of the page and the probe, from 0 to 1, and what this site's pages must reach in words. */
      scores?: { words: number; tags: number; threshold: number };
      /** For a broken promise: its clues, and a page with an address of the same form that is filled. */
      score?: Score;
      sibling?: View;
    };
  }
}

export const SOFT_404: KindInfo<'soft-404'> = {
  kind: 'soft-404',
  title: 'Soft 404s',
  severity: 'error',
  fix: 'Correct or remove the link. If the site is yours, also make missing pages answer 404 or 410.',
  unlistedUrls: ({ url }) => [url],
  isDeadLink: true,
  isMissingPage: true,
  namesOutsideUrls: true,
  // Some sites send their missing pages to the login page.
  explains: (other) => other.kind === 'unverified',
};
