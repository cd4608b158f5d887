import type { ComponentChildren } from 'preact';
import type { Indexability, Page, Report } from '../../crawler-core/model/index.ts';
import { formatPercent } from '../format.ts';
import { t } from '../i18n/index.ts';
import { keyed } from '../i18n/translator.ts';
import { StatusBadge } from '../ui/badges.tsx';

export interface PageColumn {
  /** Names it in the address. */
  name: string;
  label: string;
  value(page: Page): number | undefined;
  show?(value: number, report: Report): ComponentChildren;
  /** Its cells hold words, and its value only sorts them. */
  isText?: true;
  /** It is left out if no page has a value. */
  isOptional?: true;
}

const INDEXABILITIES: Indexability[] = [
  'indexable',
  'redirect',
  'canonical',
  'hash-route',
  'robots',
  'noindex',
  'soft-404',
  'error',
];

/** 1 is the rank of an average page. */
export const formatRank = (rank: number, pages: number): string => (rank * pages).toFixed(rank * pages < 10 ? 2 : 0);

const COLUMNS: PageColumn[] = [
  {
    name: 'status',
    label: t('status'),
    value: ({ status }) => status ?? 0,
    show: (status) => <StatusBadge status={status || null} />,
  },
  {
    name: 'indexable',
    label: t('indexable'),
    isText: true,
    isOptional: true,
    value: ({ indexability }) => indexability && INDEXABILITIES.indexOf(indexability),
    show: (place) => (
      <span class={place === 0 ? 'muted' : undefined}>{t(`index_${keyed(INDEXABILITIES[place] ?? 'indexable')}`)}</span>
    ),
  },
  {
    name: 'relevance',
    label: t('relevance'),
    isOptional: true,
    value: ({ relevance }) => relevance,
    show: formatPercent,
  },
  { name: 'depth', label: t('depth'), value: ({ depth }) => depth },
  { name: 'links-in', label: t('linksIn'), value: ({ linksIn }) => linksIn },
  {
    name: 'rank',
    label: t('rank'),
    value: ({ rank }) => rank,
    show: (rank, { summary }) => formatRank(rank, summary.pages),
  },
  { name: 'time', label: t('time'), value: ({ ms }) => ms, show: (ms) => t('nMs', ms) },
];

export const columnsFor = (pages: Page[]): PageColumn[] =>
  COLUMNS.filter(({ isOptional, value }) => !isOptional || pages.some((page) => value(page) !== undefined));

/** `pages` are in order of URL. `sort` is a column's name, after `-` if it descends. */
export function sortedPages(pages: Page[], sort = ''): Page[] {
  const sign = sort.startsWith('-') ? -1 : 1;
  const by = COLUMNS.find(({ name }) => name === sort.replace(/^-/, ''));
  if (!by) return sign < 0 ? pages.toReversed() : pages;
  return pages.toSorted((a, b) => sign * ((by.value(a) ?? -1) - (by.value(b) ?? -1)));
}
