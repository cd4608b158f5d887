import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { changeView } from '../address.ts';
import { searchIn, useReportContext, useViewParams } from '../context.ts';
import { formatNumber } from '../format.ts';
import { t } from '../i18n/index.ts';
import { excerptOnScreen } from '../on-screen.ts';
import { saveExport } from '../save-export.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { EmptyState } from '../ui/notices.tsx';
import { Search } from '../ui/search.tsx';
import { pageFilters, pagesShown } from './filters.ts';
import { PageTable } from './page-table.tsx';
import './pages.css';

export function PagesTab(): VNode {
  const { report, index } = useReportContext();
  const params = useViewParams();
  const filters = useMemo(() => pageFilters(report.pages, index, t), [report, index]);
  const filter = params.filter && filters.has(params.filter) ? params.filter : '';
  const pages = filters.get(filter)?.pages ?? [];
  const shown = useMemo(() => pagesShown(pages, params), [pages, params]);
  if (pages.length === 0) return <EmptyState title={t('noPages')}>{t('noPagesDetail')}</EmptyState>;
  return (
    <Search
      placeholder={t('searchPages')}
      {...searchIn(params)}
      found={shown.length}
      total={pages.length}
      filters={
        <Choice
          label={t('whichPages')}
          value={filter}
          options={[...filters].map(([name, each]) => [name, `${each.label} (${formatNumber(each.pages.length)})`])}
          onChange={(name) => changeView({ filter: name })}
        />
      }
      actions={
        <Button
          disabled={shown.length === 0}
          onClick={() => saveExport('pages-csv', excerptOnScreen(report, index, params) ?? { ...report, pages: shown })}
        >
          {t('exportAs', 'CSV')}
        </Button>
      }
    >
      <PageTable pages={shown} />
    </Search>
  );
}
