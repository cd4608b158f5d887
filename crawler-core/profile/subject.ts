import { allText, type Content } from '../model/facts.ts';
import type { ViewRequest } from '../model/views.ts';
import { isLanguageTag } from '../text/language-tags.ts';
import { languageOf } from '../text/languages.ts';
import { copyText } from '../util/copy-text.ts';
import type { PageRecord } from './page-record.ts';

/** What is needed to request more views of a page. It is small, so that one can be kept for every page of a site. */
export interface Subject extends Pick<PageRecord, 'id' | 'url'> {
  had: ViewRequest[];
  hash?: number;
  etag?: string;
  /** The language of the page's readers, unless that is English. */
  language?: string;
}

/** A site that answers in the browser's language may leave its `lang` as it is, so the text must not be English. */
function foreignLanguageOf(content: Content | undefined): string | undefined {
  if (!content || /^en\b/i.test(content.language) || !isLanguageTag(content.language)) return undefined;
  return languageOf(allText(content))?.code === 'en' ? undefined : copyText(content.language.toLowerCase());
}

export function subjectOf({ id, url, views, visit, served, target: { end } }: PageRecord): Subject {
  const had = views.map(({ audience, rendered, pastCache, noLanguage, language, screenshot, round }) => ({
    audience,
    rendered,
    pastCache,
    noLanguage,
    language,
    screenshot,
    round,
  }));
  return {
    id,
    url,
    had,
    language: foreignLanguageOf(served.content),
    etag: visit.redirect ? undefined : visit.validators?.etag,
    // A view with the same hash is not parsed, but one with a meta refresh must be, so that the refresh is followed.
    hash: end.outcome === 'answered' && end.redirect?.via !== 'meta' ? end.page?.digest?.hash : undefined,
  };
}
