import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Changes, PastFinding } from '../crawler-core/model/index.ts';
import { byUrgency, countChanges, pastRowsOf, rowsOf } from '../crawler-core/report/index.ts';
import { useReportContext } from './context.ts';
import { FindingList } from './findings/finding-row.tsx';
import { formatDate } from './format.ts';
import { say, t } from './i18n/index.ts';
import { kindTitle } from './labels.ts';
import { Card } from './ui/card.tsx';
import { DataTable } from './ui/data-table.tsx';
import { Stats } from './ui/stats.tsx';
import { UrlList, UrlText } from './ui/url.tsx';

function Past({ title, detail, findings }: { title: string; detail: string; findings: PastFinding[] }): VNode | null {
  if (findings.length === 0) return null;
  return (
    <Card title={title} detail={detail}>
      <DataTable
        rows={pastRowsOf(findings)}
        columns={[
          {
            label: t('url'),
            cell: ([{ url }, ...others]) => (
              <>
                <UrlText url={url} /> {others.length > 0 && <span class="muted">{t('andMore', others.length)}</span>}
              </>
            ),
          },
          { label: t('was'), cell: ([head]) => <span class="muted">{say(head)}</span> },
          { label: t('kind'), width: '190px', cell: ([{ kind }]) => <span class="badge">{kindTitle(kind)}</span> },
        ]}
      />
    </Card>
  );
}

export function ChangesTab({ changes }: { changes: Changes }): VNode {
  const { findings } = useReportContext().report;
  const { added, unchanged, counts } = useMemo(() => {
    const fresh = new Set(changes.new);
    const isNew = ({ id }: PastFinding): boolean => fresh.has(id);
    const known = rowsOf(findings).filter((row) => !row.some(isNew));
    return {
      added: byUrgency(findings.filter(isNew)).flat(2),
      unchanged: byUrgency(known.flat()).flat(2),
      counts: countChanges(changes, findings),
    };
  }, [changes, findings]);
  return (
    <div class="stack">
      <section class="card overview">
        <div class="verdict">
          <h2>{t('since', formatDate(changes.since))}</h2>
        </div>
        <Stats
          stats={[
            { label: t('new'), value: counts.new, tone: 'error' },
            { label: t('fixed'), value: counts.fixed, tone: 'good' },
            { label: t('unchanged'), value: counts.unchanged },
          ]}
        />
      </section>
      {changes.newScriptHosts.length > 0 && (
        <Card title={t('newHostsOfOutsideScripts')} detail={t('newHostsDetail')}>
          <UrlList class="samples" urls={changes.newScriptHosts} />
        </Card>
      )}
      {added.length > 0 && (
        <Card title={t('new')}>
          <FindingList name="new" findings={added} namesKind />
        </Card>
      )}
      <Past title={t('fixed')} detail={t('testedAgainAndGone')} findings={changes.fixed} />
      <Past title={t('notTestedAgain')} detail={t('notTestedAgainDetail')} findings={changes.notRetested} />
      {unchanged.length > 0 && (
        <Card title={t('unchanged')}>
          <FindingList name="unchanged" findings={unchanged} namesKind />
        </Card>
      )}
    </div>
  );
}
