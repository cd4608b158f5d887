import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { KINDS, SEVERITIES } from '../../crawler-core/audits/index.ts';
import type { Finding, Kind, Report } from '../../crawler-core/model/index.ts';
import { rowsOf } from '../../crawler-core/report/index.ts';
import { groupBy } from '../../crawler-core/util/index.ts';
import { useReportContext } from '../context.ts';
import { formatNumber } from '../format.ts';
import { t } from '../i18n/index.ts';
import { kindTitle } from '../labels.ts';
import { Choice } from '../ui/choice.tsx';
import { EmptyState } from '../ui/notices.tsx';
import { Search } from '../ui/search.tsx';
import { ByKind, ByPage } from './groups.tsx';
import { useSelection } from './selection.tsx';
import { ToolButtons } from './tool-buttons.tsx';
import './findings.css';

const SEVERITY_LABELS = { error: t('errors'), warning: t('warnings'), notice: t('notices') };

/** Returns the filters that would show something, by name. */
function filtersOf({ findings, ignored, changes }: Report): Map<string, [label: string, findings: Finding[]]> {
  const fresh = new Set(changes?.new);
  const filters = new Map<string, [string, Finding[]]>();
  const add = (name: string, label: string, matches: Finding[]): void => {
    if (!name || matches.length > 0) filters.set(name, [`${label} (${formatNumber(rowsOf(matches).length)})`, matches]);
  };
  const isNew = ({ id }: Finding): boolean => fresh.has(id);
  add('', t('allFindings'), findings);
  add('new', t('new'), findings.filter(isNew));
  const bySeverity = groupBy(findings, ({ severity }) => severity);
  for (const severity of SEVERITIES) add(severity, SEVERITY_LABELS[severity], bySeverity.get(severity) ?? []);
  const byKind = groupBy(findings, ({ kind }) => kind);
  for (const kind of Object.keys(KINDS) as Kind[]) add(kind, kindTitle(kind), byKind.get(kind) ?? []);
  add('ignored', t('ignored'), ignored);
  return filters;
}

function textOf({ kind, url, message, group, related, evidence }: Finding): string {
  const places = evidence.links.map(({ page, text }) => `${page} ${text}`);
  return [kindTitle(kind), url, message, group, ...related, ...places].join(' ');
}

function NoFindings({ report: { summary, coverage } }: { report: Report }): VNode {
  return coverage.complete ? (
    <EmptyState title={t('nothingToFix')}>
      {t('nothingToFixDetail', summary.urls)} {coverage.skipped.length > 0 && t('seeNotChecked')}
    </EmptyState>
  ) : (
    <EmptyState title={t('noFindings')}>{t('noFindingsDetail')}</EmptyState>
  );
}

export function FindingsTab({ filter: wanted, onFilter }: { filter: string; onFilter(filter: string): void }): VNode {
  const { report, tools } = useReportContext();
  const filters = useMemo(() => filtersOf(report), [report]);
  const [grouping, setGrouping] = useState('kind');
  const selection = useSelection();
  if (filters.size === 1) return <NoFindings report={report} />;
  const filter = filters.has(wanted) ? wanted : '';
  const Groups = grouping === 'kind' ? ByKind : ByPage;
  return (
    <Search
      items={filters.get(filter)?.[1] ?? []}
      placeholder={t('searchFindings')}
      textOf={textOf}
      filters={
        <>
          <Choice
            label={t('whichFindings')}
            value={filter}
            options={[...filters].map(([name, [label]]) => [name, label])}
            onChange={onFilter}
          />
          <Choice
            label={t('grouping')}
            value={grouping}
            options={[
              ['kind', t('byKind')],
              ['page', t('byPageToEdit')],
            ]}
            onChange={setGrouping}
          />
        </>
      }
    >
      {(matches) => {
        const selected = matches.filter(selection.has);
        return (
          <>
            <Groups findings={matches} selection={tools && selection} />
            {tools && selected.length > 0 && (
              <section class="card selection-bar" aria-label={t('selectedFindings')}>
                <strong>{t('nSelected', selected.length)}</strong>
                <ToolButtons findings={selected} tools={tools} />
              </section>
            )}
          </>
        );
      }}
    </Search>
  );
}
