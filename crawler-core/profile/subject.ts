import type { ViewRequest } from '../model/views.ts';
import type { PageRecord } from './page-record.ts';

/** Few enough to hold while every page of a large site is looked at. */
export type Subject = Pick<PageRecord, 'id' | 'url'> & { had: ViewRequest[]; hash?: number; etag?: string };

export function subjectOf({ id, url, views, visit, target: { end } }: PageRecord): Subject {
  const had = views.map(({ audience, rendered, pastCache, screenshot, round }) => ({
    audience,
    rendered,
    pastCache,
    screenshot,
    round,
  }));
  return {
    id,
    url,
    had,
    etag: visit.redirect ? undefined : visit.validators?.etag,
    // A page that refreshes must be read again, for its look to follow it.
    hash: end.outcome === 'answered' && end.redirect?.via !== 'meta' ? end.page?.digest?.hash : undefined,
  };
}
