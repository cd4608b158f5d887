import type { Page } from '../../crawler-core/model/index.ts';
import type { ViewParams } from '../address.ts';
import { t } from '../i18n/index.ts';
import type { Translator } from '../i18n/translator.ts';
import type { SiteIndex } from '../site-index.ts';
import { matcher } from '../ui/matching.ts';
import { sortedPages } from './columns.tsx';

export interface PageFilter {
  label: string;
  pages: Page[];
}

/** Returns the filters that would show something, by name. */
export function pageFilters(all: Page[], index: SiteIndex, t: Translator['t']): Map<string, PageFilter> {
  const filters = new Map([['', { label: t('allUrls'), pages: all }]]);
  const add = (name: string, label: string, holds: (page: Page) => unknown, among = all): void => {
    const pages = among.filter(holds);
    if (pages.length > 0) filters.set(name, { label, pages });
  };
  add('own', t('theSitesPages'), () => true, index.pagesRead);
  add('failing', t('errorsAndNoAnswers'), ({ status }) => (status ?? 400) >= 400);
  add('redirects', t('redirects'), ({ hops }) => hops);
  add('orphans', t('orphans'), ({ orphan }) => orphan);
  add('indexable', t('indexable'), ({ indexability }) => indexability === 'indexable');
  add('noindex', t('notIndexable'), ({ indexability, noindex }) =>
    indexability ? indexability !== 'indexable' : noindex,
  );
  add('found', t('holdingTheText'), ({ found }) => found);
  add('outside', t('otherSites'), ({ inScope }) => !inScope);
  return filters;
}

const matchingPages = matcher(({ url, finalUrl, title, status, contentType }: Page) =>
  [url, finalUrl, title, status ?? t('noAnswer'), contentType].join(' '),
);

export const pagesShown = (pages: Page[], { search, sort }: ViewParams): Page[] =>
  sortedPages(matchingPages(pages, search), sort);
