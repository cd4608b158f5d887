import type { VNode } from 'preact';
import { SEVERITIES } from '../../crawler-core/audits/index.ts';
import type { Summary } from '../../crawler-core/model/index.ts';
import { rowCountsOf, type Sight } from '../../crawler-core/report/index.ts';
import { t } from '../i18n/index.ts';
import { countSeverity } from '../labels.ts';

export function StatusBadge({ status }: { status: number | null }): VNode {
  const tone = status === null || status >= 400 ? 'error' : status >= 300 ? 'notice' : 'good';
  return <span class={`badge tone-${tone}`}>{status ?? t('noAnswer')}</span>;
}

export function FindingBadges({
  summary,
  sight,
}: {
  summary: Pick<Summary, 'rows' | 'findings'>;
  sight: Sight | undefined;
}): VNode {
  const rows = rowCountsOf(summary);
  const found = SEVERITIES.filter((severity) => rows[severity] > 0);
  return (
    <span class="badges">
      {found.map((severity) => (
        <span key={severity} class={`badge tone-${severity}`}>
          {countSeverity(rows[severity], severity)}
        </span>
      ))}
      {found.length === 0 && sight?.extent === 'all' && <span class="badge tone-good">{t('noProblems')}</span>}
    </span>
  );
}
