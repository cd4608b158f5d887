import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Indexability, Page, Report } from '../../crawler-core/model/index.ts';
import { useReportContext } from '../context.ts';
import { formatNumber, formatPercent } from '../format.ts';
import { t } from '../i18n/index.ts';
import { keyed } from '../i18n/translator.ts';
import { StatusBadge } from '../ui/badges.tsx';
import { readableUrl } from '../urls.ts';
import { PageLink } from './page-link.tsx';

/** Every row has this height, so only those in sight need be drawn. */
const ROW_PX = 56;
const DRAWN = { above: 10, rows: 40 };

interface Column {
  label: string;
  value(page: Page): number | undefined;
  show?(value: number): ComponentChildren;
  /** Its cells hold words, and its value only sorts them. */
  isText?: true;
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

const INDEXABILITY: Column = {
  label: t('indexable'),
  isText: true,
  value: ({ indexability }) => indexability && INDEXABILITIES.indexOf(indexability),
  show: (place) => (
    <span class={place === 0 ? 'muted' : undefined}>{t(`index_${keyed(INDEXABILITIES[place] ?? 'indexable')}`)}</span>
  ),
};

/** 1 is the rank of an average page. */
export const formatRank = (rank: number, pages: number): string => (rank * pages).toFixed(rank * pages < 10 ? 2 : 0);

function columnsFor({ summary, pages }: Report): Column[] {
  const isFocused = pages.some(({ relevance }) => relevance);
  return [
    {
      label: t('status'),
      value: ({ status }) => status ?? 0,
      show: (status) => <StatusBadge status={status || null} />,
    },
    ...(pages.some(({ indexability }) => indexability) ? [INDEXABILITY] : []),
    ...(isFocused ? [{ label: t('relevance'), value: ({ relevance }: Page) => relevance, show: formatPercent }] : []),
    { label: t('depth'), value: ({ depth }) => depth },
    { label: t('linksIn'), value: ({ linksIn }) => linksIn },
    { label: t('rank'), value: ({ rank }) => rank, show: (rank) => formatRank(rank, summary.pages) },
    { label: t('time'), value: ({ ms }) => ms, show: (ms) => t('nMs', ms) },
  ];
}

export function PageTable({ pages }: { pages: Page[] }): VNode {
  const { report } = useReportContext();
  const columns = useMemo(() => columnsFor(report), [report]);
  const [order, setOrder] = useState<{ by?: Column; isDescending: boolean }>({ isDescending: false });
  const sorted = useMemo(() => {
    const { by, isDescending } = order;
    // The report's pages are already sorted by URL.
    if (!by) return isDescending ? pages.toReversed() : pages;
    return pages.toSorted((a, b) => (isDescending ? -1 : 1) * ((by.value(a) ?? -1) - (by.value(b) ?? -1)));
  }, [pages, order]);

  const scroller = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, 0);
    setTop(0);
  }, [sorted]);
  const first = Math.max(0, top - DRAWN.above);
  const rows = sorted.slice(first, first + DRAWN.rows);

  const heading = (label: string, by?: Column): VNode => (
    <th
      key={label}
      class={by && (by.isText ? 'words' : 'number')}
      aria-sort={order.by === by ? (order.isDescending ? 'descending' : 'ascending') : undefined}
    >
      <button
        type="button"
        onClick={() => setOrder({ by, isDescending: order.by === by ? !order.isDescending : by !== undefined })}
      >
        {label}
      </button>
    </th>
  );
  return (
    <div
      ref={scroller}
      class="card page-scroller"
      onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / ROW_PX))}
    >
      <table class="pages" aria-rowcount={sorted.length + 1}>
        <thead>
          <tr>
            {heading(t('url'))}
            {columns.map((column) => heading(column.label, column))}
          </tr>
        </thead>
        <tbody>
          <tr style={{ height: `${first * ROW_PX}px` }} />
          {rows.map((page, index) => (
            <tr key={page.url} aria-rowindex={first + index + 2} style={{ height: `${ROW_PX}px` }}>
              <td>
                <PageLink page={page} />
                <div class="muted one-line">
                  <bdi>{page.hops ? `→ ${readableUrl(page.finalUrl)}` : (page.title ?? page.contentType)}</bdi>
                </div>
              </td>
              {columns.map(({ label, value, show = formatNumber, isText }) => (
                <td key={label} class={isText ? 'words' : 'number'}>
                  {value(page) !== undefined && show(value(page) ?? 0)}
                </td>
              ))}
            </tr>
          ))}
          <tr style={{ height: `${(sorted.length - first - rows.length) * ROW_PX}px` }} />
        </tbody>
      </table>
    </div>
  );
}
