import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Finding, Report } from '../../crawler-core/model/index.ts';
import { rowsOf } from '../../crawler-core/report/index.ts';
import { changeView, showView } from '../address.ts';
import { searchIn, useReportContext, useViewParams } from '../context.ts';
import { formatNumber } from '../format.ts';
import { t } from '../i18n/index.ts';
import { LinkButton } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Banner, EmptyState } from '../ui/notices.tsx';
import { Search } from '../ui/search.tsx';
import { findingFilters } from './filters.ts';
import { ByKind, ByPage } from './groups.tsx';
import { NO_ROW } from './open-row.ts';
import { matchingFindings } from './search.ts';
import { useSelection } from './selection.tsx';
import { ToolButtons } from './tool-buttons.tsx';
import './findings.css';

function NoFindings({ report: { summary, coverage } }: { report: Report }): VNode {
  return coverage.complete ? (
    <EmptyState title={t('nothingToFix')}>
      {t('nothingToFixDetail', summary.urls)} {coverage.skipped.length > 0 && t('seeNotChecked')}
    </EmptyState>
  ) : (
    <EmptyState title={t('noFindings')}>{t('noFindingsDetail')}</EmptyState>
  );
}

/** A link may outlive its finding. */
function MissingRow(): VNode | null {
  const { findings, ignored } = useReportContext().report;
  const { finding, group, filter } = useViewParams();
  const isNamed = (each: Finding): boolean => (finding ? each.id === finding : each.group === group);
  if (!(finding ?? group) || findings.some(isNamed)) return null;
  if (!ignored.some(isNamed)) return <Banner tone="notice">{t('findingIsNotInThisReport')}</Banner>;
  if (filter === 'ignored') return null;
  return (
    <Banner tone="notice">
      <p>{t('findingIsIgnored')}</p>
      <LinkButton onClick={() => showView({ tab: 'findings', filter: 'ignored', finding, group })}>
        {t('showIt')}
      </LinkButton>
    </Banner>
  );
}

export function FindingsTab(): VNode {
  const { report, tools } = useReportContext();
  const params = useViewParams();
  const filters = useMemo(() => findingFilters(report, t), [report]);
  const filter = params.filter && filters.has(params.filter) ? params.filter : '';
  const rows = filters.get(filter)?.rows ?? [];
  const matches = useMemo(() => matchingFindings(rows.flat(), params.search), [rows, params.search]);
  const found = useMemo(() => rowsOf(matches).length, [matches]);
  const selection = useSelection();
  if (filters.size === 1) return <NoFindings report={report} />;
  const selected = matches.filter(selection.has);
  const Groups = params.by === 'page' ? ByPage : ByKind;
  return (
    <Search
      placeholder={t('searchFindings')}
      {...searchIn(params)}
      found={found}
      total={rows.length}
      filters={
        <>
          <Choice
            label={t('whichFindings')}
            value={filter}
            options={[...filters].map(([name, each]) => [name, `${each.label} (${formatNumber(each.rows.length)})`])}
            onChange={(name) => changeView({ ...NO_ROW, tab: 'findings', filter: name })}
          />
          <Choice
            label={t('grouping')}
            value={params.by === 'page' ? 'page' : 'kind'}
            options={[
              ['kind', t('byKind')],
              ['page', t('byPageToEdit')],
            ]}
            onChange={(by) => changeView({ ...NO_ROW, by: by === 'page' ? by : undefined })}
          />
        </>
      }
    >
      <MissingRow />
      <Groups findings={matches} selection={tools && selection} />
      {tools && selected.length > 0 && (
        <section class="card selection-bar" aria-label={t('selectedFindings')}>
          <strong>{t('nSelected', selected.length)}</strong>
          <ToolButtons findings={selected} tools={tools} />
        </section>
      )}
    </Search>
  );
}
