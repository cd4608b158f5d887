import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { KINDS } from '../../crawler-core/audits/index.ts';
import type { Finding } from '../../crawler-core/model/index.ts';
import { type Row, rowsOf } from '../../crawler-core/report/index.ts';
import { changeView } from '../address.ts';
import { useReportContext, useViewParams } from '../context.ts';
import { say, t } from '../i18n/index.ts';
import { groupTitle, kindFix, kindTitle } from '../labels.ts';
import { SendButtons } from '../send/send-buttons.tsx';
import { Button } from '../ui/button.tsx';
import { ShowMore } from '../ui/show-more.tsx';
import { UrlText } from '../ui/url.tsx';
import { shortUrl } from '../urls.ts';
import { FindingDetail, placesOn } from './finding-detail.tsx';
import { isNamedBy, useOpenRow } from './open-row.ts';
import { RecheckBadge } from './recheck-badge.tsx';
import { matchInEvidence } from './search.ts';
import { SelectBox, type Selection } from './selection.tsx';
import { ToolButtons } from './tool-buttons.tsx';

interface Options {
  /** Set for a list of several kinds. Each row then shows its kind's title and fix. */
  namesKind?: boolean;
  /** Show only the links on this page. */
  page?: string;
  selection?: Selection;
}

function Match({ finding }: { finding: Finding }): VNode | null {
  const match = matchInEvidence(finding, useViewParams().search);
  if (!match) return null;
  const [before, word, after] = match;
  return (
    <bdi class="muted match">
      {before}
      <mark>{word}</mark>
      {after}
    </bdi>
  );
}

function RowButtons({ row }: { row: Row }): VNode {
  const { tools, index } = useReportContext();
  const [{ kind, url }] = row;
  const page = row.length === 1 && KINDS[kind].isOfPage && index.pageAt(url);
  return (
    <div class="row-buttons">
      {tools && <ToolButtons findings={row} tools={tools} />}
      <SendButtons row={row} />
      {page && <Button onClick={() => changeView({ page: url })}>{t('pageDetail')}</Button>}
    </div>
  );
}

function FindingRow({ finding, namesKind, page, selection }: Options & { finding: Finding }): VNode {
  const { open, isCurrent, onToggle } = useOpenRow([finding], page);
  const { kind, severity, url, reason } = finding;
  const { links, count } = placesOn(finding, page);
  // The links to a page at fault are innocent, and a sitemap's entry is no link.
  const countsLinks = !KINDS[kind].isOfPage && links.some(({ element }) => element !== 'sitemap');
  return (
    <div class="finding-row">
      {selection && <SelectBox selection={selection} findings={[finding]} label={t('select', url)} />}
      <details class="finding" open={open} onToggle={onToggle}>
        <summary aria-current={isCurrent || undefined}>
          <span class="finding-subject">
            <UrlText url={url} />
            <span class="muted">{reason === undefined ? say(finding) : t('ignoredBecause', reason)}</span>
            {!open && <Match finding={finding} />}
          </span>
          <span class="finding-marks">
            {namesKind && <span class={`badge tone-${severity}`}>{kindTitle(kind)}</span>}
            <RecheckBadge findings={[finding]} />
            {countsLinks && <span class="muted">{t('nLinks', count)}</span>}
          </span>
        </summary>
        {open && (
          <div class="evidence stack">
            {namesKind && <p>{kindFix(kind)}</p>}
            <FindingDetail finding={finding} page={page} />
            <RowButtons row={[finding]} />
          </div>
        )}
      </details>
    </div>
  );
}

/** How many rows, and how many of a group's findings, are drawn before the reader asks for more. */
const SHOWN = { rows: 20, members: 10 };

function GroupRow({ row, ...options }: Options & { row: Row }): VNode {
  const { namesKind, selection, page } = options;
  const { startUrls } = useReportContext().report.summary;
  const { open, isCurrent, onToggle } = useOpenRow(row, page);
  const { finding: named } = useViewParams();
  const [head] = row;
  const { kind, severity, url, reason } = head;
  const group = groupTitle(head);
  return (
    <div class="finding-row">
      {selection && <SelectBox selection={selection} findings={row} label={t('selectAll', group)} />}
      <details class="finding group" open={open} onToggle={onToggle}>
        <summary aria-current={isCurrent || undefined}>
          <span class="finding-subject">
            <bdi>{group}</bdi>
            {!open && (
              <span class="muted">
                <span dir="ltr">{shortUrl(url, startUrls)}</span> –{' '}
                {reason === undefined ? say(head) : t('ignoredBecause', reason)}
              </span>
            )}
            {!open && <Match finding={row[0]} />}
          </span>
          <span class="finding-marks">
            {namesKind && <span class={`badge tone-${severity}`}>{kindTitle(kind)}</span>}
            <RecheckBadge findings={row} />
            <span class="badge">{t('nFindings', row.length)}</span>
          </span>
        </summary>
        {open && (
          <div class="members">
            <ShowMore name={group} items={row} first={SHOWN.members} reveal={row.findIndex(({ id }) => id === named)}>
              {(shown) =>
                shown.map((each) => (
                  <FindingRow key={each.id} finding={each} {...options} namesKind={namesKind || each.kind !== kind} />
                ))
              }
            </ShowMore>
            <RowButtons row={row} />
          </div>
        )}
      </details>
    </div>
  );
}

export function FindingList({ name, findings, ...options }: Options & { name: string; findings: Finding[] }): VNode {
  const params = useViewParams();
  const rows = useMemo(() => rowsOf(findings), [findings]);
  const named = rows.findIndex((row) => isNamedBy(params, row, options.page));
  return (
    <ShowMore name={name} items={rows} first={SHOWN.rows} reveal={named}>
      {(shown) =>
        shown.map((row) =>
          row.length > 1 ? (
            <GroupRow key={row[0].group} row={row} {...options} />
          ) : (
            <FindingRow key={row[0].id} finding={row[0]} {...options} />
          ),
        )
      }
    </ShowMore>
  );
}
