import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Report } from '../../crawler-core/model/index.ts';
import { byUrgency, sightOf, unseenOf } from '../../crawler-core/report/index.ts';
import type { Navigate } from '../context.ts';
import { useReportContext } from '../context.ts';
import { formatDate, formatNumber } from '../format.ts';
import { t } from '../i18n/index.ts';
import { kindTitle } from '../labels.ts';
import { Card } from '../ui/card.tsx';
import { Stats } from '../ui/stats.tsx';
import { shortUrl } from '../urls.ts';
import { verdictOf } from '../verdict.ts';
import { Charts } from './charts.tsx';
import './overview.css';

const SHOWN = { kinds: 5, reasons: 3 };

function Verdict({ report, navigate }: { report: Report; navigate: Navigate }): VNode {
  const { summary, coverage, changes } = report;
  const { tone, sign, text } = verdictOf(summary, sightOf(report));
  const unseen = unseenOf(coverage.skipped).reduce((sum, { count }) => sum + count, 0);
  return (
    <section class="card overview">
      <div class="verdict">
        <span class={`verdict-sign tone-${tone}`} aria-hidden="true">
          {sign}
        </span>
        <div>
          <h2>{text}</h2>
          <p class="muted">
            {t('nPagesRead', summary.pages)}, {t('nUrlsChecked', summary.urls)}
            {unseen > 0 && `, ${t('nUrlsNotSeen', unseen)}`}
          </p>
          {changes && (
            <button type="button" class="link" onClick={() => navigate('changes')}>
              {t('newAndFixedSince', changes.new.length, changes.fixed.length, formatDate(changes.since))}
            </button>
          )}
        </div>
      </div>
      <Stats
        stats={[
          { label: t('errors'), value: summary.findings.error, tone: 'error' },
          { label: t('warnings'), value: summary.findings.warning, tone: 'warning' },
          { label: t('notices'), value: summary.findings.notice, tone: 'notice' },
        ]}
      />
    </section>
  );
}

function FixFirst({ report: { findings, summary }, navigate }: { report: Report; navigate: Navigate }): VNode {
  const groups = useMemo(() => byUrgency(findings), [findings]);
  return (
    <Card title={t('fixFirst')}>
      <ul class="rows">
        {groups.slice(0, SHOWN.kinds).map(([{ kind, severity, url, message }, ...rest]) => (
          <li key={kind}>
            <button type="button" class={`todo tone-${severity}`} onClick={() => navigate('findings', kind)}>
              <strong class="todo-count">{formatNumber(rest.length + 1)}</strong>
              <span>
                <strong>{kindTitle(kind)}</strong>
                <span class="muted one-line">
                  {shortUrl(url, summary.startUrls)} – {message}
                </span>
              </span>
            </button>
          </li>
        ))}
        {groups.length > SHOWN.kinds && (
          <li class="row">
            <button type="button" class="link" onClick={() => navigate('findings')}>
              {t('seeAllKinds', groups.length)}
            </button>
          </li>
        )}
      </ul>
    </Card>
  );
}

export function OverviewTab({ navigate }: { navigate: Navigate }): VNode {
  const { report } = useReportContext();
  const { findings, pages, coverage } = report;
  const charts = useMemo(() => <Charts pages={pages} />, [pages]);
  const [orphans, holders] = [pages.filter(({ orphan }) => orphan).length, pages.filter(({ found }) => found).length];
  return (
    <div class="stack">
      <Verdict report={report} navigate={navigate} />
      {findings.length > 0 && <FixFirst report={report} navigate={navigate} />}
      {orphans + holders > 0 && (
        <ul class="card rows">
          {holders > 0 && (
            <li class="row">
              <button type="button" class="link" onClick={() => navigate('pages', 'found')}>
                {t('textIsInUrls', holders)}
              </button>
            </li>
          )}
          {orphans > 0 && (
            <li class="row">
              <button type="button" class="link" onClick={() => navigate('pages', 'orphans')}>
                {t('nOrphans', orphans)}
              </button>
            </li>
          )}
        </ul>
      )}
      {sightOf(report).extent !== 'none' && charts}
      {coverage.skipped.length > 0 && (
        <Card title={t('notChecked')}>
          <ul class="rows">
            {coverage.skipped
              .toSorted((a, b) => b.count - a.count)
              .slice(0, SHOWN.reasons)
              .map(({ reason, count, message }) => (
                <li key={reason} class="row">
                  <span class="badge">{formatNumber(count)}</span> {message}
                </li>
              ))}
            <li class="row">
              <button type="button" class="link" onClick={() => navigate('not-checked')}>
                {t('seeAllThatWasLeftOut')}
              </button>
            </li>
          </ul>
        </Card>
      )}
    </div>
  );
}
