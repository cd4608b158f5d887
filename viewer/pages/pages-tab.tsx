import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Page } from '../../crawler-core/model/index.ts';
import { useReportContext } from '../context.ts';
import { formatNumber } from '../format.ts';
import { t } from '../i18n/index.ts';
import { saveExport } from '../save-export.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { EmptyState } from '../ui/notices.tsx';
import { Search } from '../ui/search.tsx';
import { PageTable } from './page-table.tsx';
import './pages.css';

const FILTERS: Record<string, [label: string, holds: (page: Page) => unknown]> = {
  '': [t('allUrls'), () => true],
  own: [t('theSitesPages'), ({ rank }) => rank !== undefined],
  failing: [t('errorsAndNoAnswers'), ({ status }) => (status ?? 400) >= 400],
  redirects: [t('redirects'), ({ hops }) => hops],
  orphans: [t('orphans'), ({ orphan }) => orphan],
  indexable: [t('indexable'), ({ indexability }) => indexability === 'indexable'],
  noindex: [t('notIndexable'), ({ indexability, noindex }) => (indexability ? indexability !== 'indexable' : noindex)],
  found: [t('holdingTheText'), ({ found }) => found],
  outside: [t('otherSites'), ({ inScope }) => !inScope],
};

const textOf = ({ url, finalUrl, title, status, contentType }: Page): string =>
  [url, finalUrl, title, status ?? t('noAnswer'), contentType].join(' ');

export function PagesTab({ filter, onFilter }: { filter: string; onFilter(filter: string): void }): VNode {
  const { report } = useReportContext();
  const { pages } = report;
  const groups = useMemo(
    () => Object.entries(FILTERS).map(([name, [label, holds]]) => ({ name, label, pages: pages.filter(holds) })),
    [pages],
  );
  if (pages.length === 0) return <EmptyState title={t('noPages')}>{t('noPagesDetail')}</EmptyState>;
  const options = groups.flatMap(({ name, label, pages }): [string, string][] =>
    pages.length > 0 ? [[name, `${label} (${formatNumber(pages.length)})`]] : [],
  );
  return (
    <Search
      items={groups.find(({ name }) => name === filter)?.pages ?? pages}
      placeholder={t('searchPages')}
      textOf={textOf}
      filters={<Choice label={t('whichPages')} value={filter} options={options} onChange={onFilter} />}
      actions={(matches) => (
        <Button disabled={matches.length === 0} onClick={() => saveExport('pages-csv', { ...report, pages: matches })}>
          {t('exportAs', 'CSV')}
        </Button>
      )}
    >
      {(matches) => <PageTable pages={matches} />}
    </Search>
  );
}
