import type { HidingTrick } from '../../model/rendered.ts';
import { seriesOf, VISITOR_RENDER } from '../../model/views.ts';
import type { KindInfo } from '../kind-info.ts';

export interface HiddenTextEvidence {
  passages: {
    trick: HidingTrick;
    /**
     * Why the passage is suspect: spam terms, stuffed keywords, links written to rank, a long text under a trick with no
     * honest use, or orders to AI assistants.
     */
    sign: 'spam' | 'keywords' | 'links' | 'trick' | 'orders';
    text: string;
    /** The passage’s links to other sites. */
    links: string[];
  }[];
}

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'hidden-text': HiddenTextEvidence;
  }
}

/** Enough of a passage to find it by. */
const QUOTED_CHARACTERS = 80;

export const HIDDEN_TEXT: KindInfo<'hidden-text'> = {
  kind: 'hidden-text',
  title: 'Hidden text',
  severity: 'error',
  fix: 'Remove the text, or show it. If nobody of yours put it there, treat the site as hacked, and look for it in the theme, the plugins and the database.',
  isOfPage: true,
  isOfMissingPagesToo: true,
  isAlarming: true,
  needsViews: true,
  viewNeeded: () => seriesOf(VISITOR_RENDER),
  namesOutsideUrls: true,
  placesIn: ({ evidence }) =>
    evidence.passages.map(({ text, links: [link] }) =>
      text ? `in the page: “${text.slice(0, QUOTED_CHARACTERS)}”` : `in the page: a link to ${link}`,
    ),
  unlistedUrls: ({ url }) => [url],
  unsafeUrls: ({ related }) => related,
};
