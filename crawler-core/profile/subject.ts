import type { ViewRequest } from '../model/views.ts';
import type { PageRecord } from './page-record.ts';

/** What is needed to request more views of a page. It is small, so that one can be kept for every page of a site. */
export type Subject = Pick<PageRecord, 'id' | 'url'> & { had: ViewRequest[]; hash?: number; etag?: string };

export function subjectOf({ id, url, views, visit, target: { end } }: PageRecord): Subject {
  const had = views.map(({ audience, rendered, pastCache, noLanguage, screenshot, round }) => ({
    audience,
    rendered,
    pastCache,
    noLanguage,
    screenshot,
    round,
  }));
  return {
    id,
    url,
    had,
    etag: visit.redirect ? undefined : visit.validators?.etag,
    // A view with the same hash is not parsed, but one with a meta refresh must be, so that the refresh is followed.
    hash: end.outcome === 'answered' && end.redirect?.via !== 'meta' ? end.page?.digest?.hash : undefined,
  };
}
