import type { VNode } from 'preact';
import { SEVERITIES } from '../../../crawler-core/audits/index.ts';
import type { WatchedCrawl } from '../../../crawler-core/workflows/index.ts';
import { formatDate, formatNumber } from '../../../viewer/format.ts';
import { t } from '../../../viewer/i18n/index.ts';
import { countSeverity, sightTitle } from '../../../viewer/labels.ts';
import { FindingBadges } from '../../../viewer/ui/badges.tsx';
import { ShowMore } from '../../../viewer/ui/show-more.tsx';

const totalOf = ({ rows }: WatchedCrawl): number => (rows ? rows.error + rows.warning + rows.notice : 0);
const stateOf = ({ sight }: WatchedCrawl): string => (sight.extent === 'all' ? t('finished') : sightTitle(sight));

function describe(crawl: WatchedCrawl): string {
  const { rows, startedAt, changes } = crawl;
  const counts = rows ? SEVERITIES.map((severity) => countSeverity(rows[severity], severity)) : [];
  if (changes?.notRetested) counts.push(t('nNotTestedAgain', changes.notRetested));
  return [formatDate(startedAt), stateOf(crawl), ...counts].join(' · ');
}

/** One bar for each crawl. The table below says the same in words, so screen readers skip this. */
function Chart({ history }: { history: WatchedCrawl[] }): VNode {
  const most = Math.max(1, ...history.map(totalOf));
  return (
    <div class="watch-chart" aria-hidden="true">
      <p class="muted">{t('watchChart', formatDate(history[0]?.startedAt ?? 0))}</p>
      <div class="watch-bars">
        {history.map((crawl) => (
          <div key={crawl.id} class={`saw-${crawl.sight.extent}`} title={describe(crawl)}>
            {SEVERITIES.map((severity) =>
              crawl.rows?.[severity] ? (
                <i
                  key={severity}
                  class={`tone-${severity}`}
                  style={{ height: `${(100 * crawl.rows[severity]) / most}%` }}
                />
              ) : null,
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

function HistoryRow({ crawl, isStored }: { crawl: WatchedCrawl; isStored: boolean }): VNode {
  const { id, startedAt, sight, rows, changes } = crawl;
  const count = (label: string, value: number | undefined): VNode =>
    value === undefined ? (
      <td />
    ) : (
      <td class="number" data-label={label}>
        {formatNumber(value)}
      </td>
    );
  return (
    <tr>
      <td>{isStored ? <a href={`#${id}`}>{formatDate(startedAt)}</a> : formatDate(startedAt)}</td>
      <td class={`state-${sight.extent}`}>{stateOf(crawl)}</td>
      <td>
        {rows && <FindingBadges summary={{ findings: rows }} sight={sight} />}
        {changes?.notRetested && <p class="muted">{t('nNotTestedAgain', changes.notRetested)}</p>}
      </td>
      {count(t('new'), changes?.new)}
      {count(t('fixed'), changes?.fixed)}
    </tr>
  );
}

/** A watched site's findings over time. `stored` are the ids of the crawls whose reports can still be opened. */
export function History({ history, stored }: { history: WatchedCrawl[]; stored: Set<number> }): VNode {
  return (
    <div>
      {history.length > 1 && <Chart history={history} />}
      <ShowMore items={history.toReversed()} first={5}>
        {(shown) => (
          <table class="table">
            <thead>
              <tr>
                <th>{t('watchCrawledAt')}</th>
                <th>{t('state')}</th>
                <th>{t('findings')}</th>
                <th class="number">{t('new')}</th>
                <th class="number">{t('fixed')}</th>
              </tr>
            </thead>
            <tbody>
              {shown.map((crawl) => (
                <HistoryRow key={crawl.id} crawl={crawl} isStored={stored.has(crawl.id)} />
              ))}
            </tbody>
          </table>
        )}
      </ShowMore>
    </div>
  );
}
