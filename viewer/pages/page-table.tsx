import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Page } from '../../crawler-core/model/index.ts';
import { changeView, recall, remember } from '../address.ts';
import { useReportContext, useViewParams } from '../context.ts';
import { formatNumber } from '../format.ts';
import { t } from '../i18n/index.ts';
import { shortUrl } from '../urls.ts';
import { columnsFor, type PageColumn } from './columns.tsx';
import { PageLink } from './page-link.tsx';

/** Every row has this height, so only those in sight need be drawn. */
const ROW_PX = 64;
const DRAWN = { above: 10, rows: 40 };
/** So much of a URL fits the three lines that a row has on a phone. */
const MAX_URL_LENGTH = 90;

function Heading({ column }: { column?: PageColumn }): VNode {
  const sort = useViewParams().sort ?? 'url';
  const name = column?.name ?? 'url';
  const order = { [name]: 'ascending' as const, [`-${name}`]: 'descending' as const }[sort];
  // The largest numbers are the ones worth a look, so they come first.
  const descends = order ? order === 'ascending' : column !== undefined;
  return (
    <th class={column && (column.isText ? 'words' : 'number')} aria-sort={order}>
      <button type="button" onClick={() => changeView({ sort: descends ? `-${name}` : name })}>
        {column?.label ?? t('url')}
      </button>
    </th>
  );
}

export function PageTable({ pages }: { pages: Page[] }): VNode {
  const { report } = useReportContext();
  const { filter, search, sort } = useViewParams();
  const columns = useMemo(() => columnsFor(report.pages), [report]);
  const scroller = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const scrollKey = `table ${filter} ${sort} ${search}`;
  useLayoutEffect(() => {
    const scrolled = recall<number>(scrollKey) ?? 0;
    scroller.current?.scrollTo(0, scrolled);
    setTop(Math.floor(scrolled / ROW_PX));
  }, [scrollKey]);
  const first = Math.max(0, Math.min(top, pages.length) - DRAWN.above);
  const rows = pages.slice(first, first + DRAWN.rows);
  return (
    <div
      ref={scroller}
      class="card page-scroller"
      onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / ROW_PX))}
      onScrollEnd={({ currentTarget }) => remember(scrollKey, currentTarget.scrollTop)}
    >
      <table class="pages" aria-rowcount={pages.length + 1}>
        <thead>
          <tr>
            <Heading />
            {columns.map((column) => (
              <Heading key={column.name} column={column} />
            ))}
          </tr>
        </thead>
        <tbody>
          <tr style={{ height: `${first * ROW_PX}px` }} />
          {rows.map((page, index) => (
            <tr key={page.url} aria-rowindex={first + index + 2} style={{ height: `${ROW_PX}px` }}>
              <td>
                <div class="page-name">
                  <PageLink page={page} maxLength={MAX_URL_LENGTH} />
                  <div class="muted one-line">
                    <bdi>
                      {page.hops
                        ? `→ ${shortUrl(page.finalUrl, report.summary.startUrls)}`
                        : (page.title ?? page.contentType)}
                    </bdi>
                  </div>
                </div>
              </td>
              {columns.map(({ name, value, show = formatNumber, isText }) => (
                <td key={name} class={isText ? 'words' : 'number'}>
                  {value(page) !== undefined && show(value(page) ?? 0, report)}
                </td>
              ))}
            </tr>
          ))}
          <tr style={{ height: `${(pages.length - first - rows.length) * ROW_PX}px` }} />
        </tbody>
      </table>
    </div>
  );
}
