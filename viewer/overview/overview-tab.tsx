import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Report, whySkipped } from '../../crawler-core/model/index.ts';
import { byUrgency, countChanges, type Row, rowCountsOf, sightOf, unseenOf } from '../../crawler-core/report/index.ts';
import { showView } from '../address.ts';
import { useReportContext } from '../context.ts';
import { paramsOfRow } from '../findings/open-row.ts';
import { formatDate } from '../format.ts';
import { say, t } from '../i18n/index.ts';
import { countSeverity, groupTitle, kindTitle, withCommas } from '../labels.ts';
import { countSkipped } from '../not-checked-tab.tsx';
import { LinkButton } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { Stats } from '../ui/stats.tsx';
import { shortUrl } from '../urls.ts';
import { Charts } from './charts.tsx';
import './overview.css';

const SHOWN = { kinds: 5, reasons: 3 };

/** Sums up the site's health. Only a crawl that saw the whole site can call it healthy. */
function headlineOf(report: Report): { tone: string; sign: string; text: string } {
  const rows = rowCountsOf(report.summary);
  const { extent } = sightOf(report);
  if (extent === 'none') return { tone: 'error', sign: '?', text: t('nothingIsKnownOfItsLinks') };
  if (rows.error > 0) return { tone: 'error', sign: '!', text: t('errorsToFix', rows.error) };
  if (rows.warning > 0) return { tone: 'warning', sign: '!', text: t('warningsToLookAt', rows.warning) };
  if (report.excerpt) return { tone: 'notice', sign: '?', text: countSeverity(rows.notice, 'notice') };
  if (extent === 'part') return { tone: 'warning', sign: '?', text: t('noErrorsInThatPart') };
  return { tone: 'good', sign: '✓', text: rows.notice > 0 ? t('noErrorsOrWarnings') : t('noProblemsFound') };
}

function LinkRow({ onClick, children }: { onClick(): void; children: string }): VNode {
  return (
    <li class="row">
      <LinkButton onClick={onClick}>{children}</LinkButton>
    </li>
  );
}

function Headline({ report }: { report: Report }): VNode {
  const { summary, coverage, changes } = report;
  const rows = rowCountsOf(summary);
  const { tone, sign, text } = headlineOf(report);
  const counts = changes && countChanges(changes, report.findings);
  const unseen = unseenOf(coverage.skipped).reduce((sum, { count }) => sum + count, 0);
  const notSeen = unseen > 0 ? [t('nUrlsNotSeen', unseen)] : [];
  return (
    <section class="card overview">
      <div class="verdict">
        <span class={`verdict-sign tone-${tone}`} aria-hidden="true">
          {sign}
        </span>
        <div>
          <h2>{text}</h2>
          <p class="muted">{withCommas(t('nPagesRead', summary.pages), t('nUrlsChecked', summary.urls), ...notSeen)}</p>
          {changes && counts && (
            <LinkButton onClick={() => showView({ tab: 'changes' })}>
              {t('newAndFixedSince', counts.new, counts.fixed, formatDate(changes.since))}
            </LinkButton>
          )}
        </div>
      </div>
      <Stats
        stats={[
          { label: t('errors'), value: rows.error, tone: 'error' },
          { label: t('warnings'), value: rows.warning, tone: 'warning' },
          { label: t('notices'), value: rows.notice, tone: 'notice' },
        ]}
      />
    </section>
  );
}

/** A kind of finding, by its most urgent row. */
function Todo({ rows, startUrls }: { rows: [Row, ...Row[]]; startUrls: string[] }): VNode {
  const [row] = rows;
  const [{ kind, severity, url }] = row;
  return (
    <button
      type="button"
      class={`todo tone-${severity}`}
      onClick={() => showView({ tab: 'findings', filter: kind, ...paramsOfRow(row) })}
    >
      <span>
        <strong>{kindTitle(kind)}</strong> <span class={`badge tone-${severity}`}>{t('nFindings', rows.length)}</span>
      </span>
      <span class="muted todo-row">
        {row.length > 1 ? groupTitle(row[0]) : shortUrl(url, startUrls)} – {say(row[0])}
      </span>
    </button>
  );
}

function FixFirst({ report: { findings, summary } }: { report: Report }): VNode {
  const kinds = useMemo(() => byUrgency(findings), [findings]);
  return (
    <Card title={t('fixFirst')}>
      <ul class="rows">
        {kinds.slice(0, SHOWN.kinds).map((rows) => (
          <li key={rows[0][0].kind}>
            <Todo rows={rows} startUrls={summary.startUrls} />
          </li>
        ))}
        {kinds.length > SHOWN.kinds && (
          <LinkRow onClick={() => showView({ tab: 'findings' })}>{t('seeAllKinds', kinds.length)}</LinkRow>
        )}
      </ul>
    </Card>
  );
}

export function OverviewTab(): VNode {
  const { report, index } = useReportContext();
  const { findings, pages, coverage } = report;
  const charts = useMemo(() => <Charts pages={pages} own={index.pagesRead} />, [pages, index]);
  const orphans = pages.filter(({ orphan }) => orphan).length;
  const textMatches = pages.filter(({ found }) => found).length;
  return (
    <div class="stack">
      <Headline report={report} />
      {findings.length > 0 && <FixFirst report={report} />}
      {orphans + textMatches > 0 && (
        <ul class="card rows">
          {textMatches > 0 && (
            <LinkRow onClick={() => showView({ tab: 'pages', filter: 'found' })}>
              {t('textIsInUrls', textMatches)}
            </LinkRow>
          )}
          {orphans > 0 && (
            <LinkRow onClick={() => showView({ tab: 'pages', filter: 'orphans' })}>{t('nOrphans', orphans)}</LinkRow>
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
              .map((gap) => (
                <li key={gap.reason} class="row">
                  <span class="badge">{countSkipped(gap)}</span> {say(whySkipped(gap))}
                </li>
              ))}
            <LinkRow onClick={() => showView({ tab: 'not-checked' })}>{t('seeAllThatWasLeftOut')}</LinkRow>
          </ul>
        </Card>
      )}
    </div>
  );
}
