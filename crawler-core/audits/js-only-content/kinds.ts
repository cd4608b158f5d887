import { seriesOf, VISITOR_RENDER } from '../../model/views.ts';
import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    /** Words of main content. */
    'js-only-content': { served: number; rendered: number; text: string[] };
  }
}

export const JS_ONLY_CONTENT: KindInfo<'js-only-content'> = {
  kind: 'js-only-content',
  title: 'Content only by script',
  severity: 'notice',
  fix: 'Send the main content in the HTML, by rendering on the server or ahead of time, so that robots and previews see it.',
  isOfPage: true,
  placesIn: () => [],
  needsViews: true,
  viewNeeded: () => seriesOf(VISITOR_RENDER),
};
