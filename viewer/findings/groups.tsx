import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Finding } from '../../crawler-core/model/index.ts';
import { byUrgency, rowsOf } from '../../crawler-core/report/index.ts';
import { useReportContext, useViewParams } from '../context.ts';
import { t } from '../i18n/index.ts';
import { countSeverity, kindFix, kindTitle } from '../labels.ts';
import { indexBy, pagesToEdit } from '../site-index.ts';
import { Card } from '../ui/card.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { UrlLink } from '../ui/url.tsx';
import { FindingList } from './finding-row.tsx';
import { SelectBox, type Selection } from './selection.tsx';

interface Props {
  findings: Finding[];
  selection: Selection | undefined;
}

/** A link on this many pages, or on half of a small site, is taken to stand in a menu or a footer. */
const MANY_PAGES = { always: 20, min: 4 };
/** Pages are sorted by their errors, then by their warnings, then by their notices. */
const SEVERITY_WEIGHTS = { error: 1e6, warning: 1e3, notice: 1 };

const selectAllBox = (selection: Selection | undefined, findings: Finding[], group: string): VNode | undefined =>
  selection && <SelectBox selection={selection} findings={findings} label={t('selectAll', group)} />;

/** In the order of “Fix first”. */
export function ByKind({ findings: all, selection }: Props): VNode {
  const groups = useMemo(() => byUrgency(all).map((rows) => ({ rows, findings: rows.flat() })), [all]);
  return (
    <>
      {groups.map(({ rows, findings }) => {
        const [[{ kind, severity }]] = rows;
        const title = kindTitle(kind);
        const heading = (
          <>
            {selectAllBox(selection, findings, title)}
            {title} <span class={`badge tone-${severity}`}>{countSeverity(rows.length, severity)}</span>
          </>
        );
        return (
          <Card key={kind} title={heading} detail={kindFix(kind)}>
            <FindingList name={kind} findings={findings} selection={selection} />
          </Card>
        );
      })}
    </>
  );
}

export function ByPage({ findings: all, selection }: Props): VNode {
  const { report, index } = useReportContext();
  const { on } = useViewParams();
  const groups = useMemo(() => {
    const many = Math.min(MANY_PAGES.always, Math.max(MANY_PAGES.min, report.summary.pages / 2));
    const byPage = indexBy(all, (finding) => (pagesToEdit(finding).length >= many ? [''] : pagesToEdit(finding)));
    const weightOf = (findings: Finding[]): number =>
      rowsOf(findings).reduce((sum, [{ severity }]) => sum + SEVERITY_WEIGHTS[severity], 0);
    return [...byPage].sort(([a, x], [b, y]) => Number(b === '') - Number(a === '') || weightOf(y) - weightOf(x));
  }, [all, report]);
  return (
    <ShowMore name="pages to edit" items={groups} first={20} reveal={groups.findIndex(([page]) => page === on)}>
      {(shown) =>
        shown.map(([page, findings]) => {
          const heading = (
            <>
              {selectAllBox(selection, findings, page || t('onManyPages'))}
              {page ? <UrlLink url={page} /> : t('onManyPages')}{' '}
              <span class="badge">{t('nFindings', rowsOf(findings).length)}</span>
            </>
          );
          const detail = page ? index.pageAt(page)?.title : t('onManyPagesDetail');
          return (
            <Card key={page} title={heading} detail={detail && <bdi>{detail}</bdi>}>
              <FindingList name={`on ${page}`} findings={findings} selection={selection} page={page} namesKind />
            </Card>
          );
        })
      }
    </ShowMore>
  );
}
