import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { KINDS } from '../../crawler-core/audits/index.ts';
import type { Finding } from '../../crawler-core/model/index.ts';
import { type Row, rowsOf } from '../../crawler-core/report/index.ts';
import { useReportContext } from '../context.ts';
import { t, tNodes } from '../i18n/index.ts';
import { kindFix, kindTitle } from '../labels.ts';
import { ShowMore } from '../ui/show-more.tsx';
import { UrlLink, UrlText } from '../ui/url.tsx';
import { Evidence } from './evidence.tsx';
import { Mentions } from './mentions.tsx';
import { SelectBox, type Selection } from './selection.tsx';
import { ToolButtons } from './tool-buttons.tsx';

interface Options {
  /** Set for a list of several kinds. Each row then shows its kind's title and fix. */
  namesKind?: boolean;
  /** Show only the links on this page. */
  page?: string;
  selection?: Selection;
}

function FindingRow({ finding, namesKind, page, selection }: Options & { finding: Finding }): VNode {
  const { tools } = useReportContext();
  const [open, setOpen] = useState(false);
  const { kind, severity, url, message, suggestion, reason, evidence } = finding;
  const own = evidence.links.filter((link) => link.page === page);
  const links = own.length > 0 ? own : evidence.links;
  const count = own.length || evidence.linkCount;
  return (
    <div class="finding-row">
      {selection && <SelectBox selection={selection} findings={[finding]} label={t('select', url)} />}
      <details class="finding" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span class="finding-subject">
            <UrlText url={url} />
            <span class="muted">{reason === undefined ? message : t('ignoredBecause', reason)}</span>
          </span>
          <span class="finding-marks">
            {namesKind && <span class={`badge tone-${severity}`}>{kindTitle(kind)}</span>}
            {count > 0 && <span class="muted">{t('nLinks', count)}</span>}
          </span>
        </summary>
        {open && (
          <div class="evidence stack">
            {namesKind && <p>{kindFix(kind)}</p>}
            {suggestion && <p class="suggestion">{tNodes('didYouMean', <UrlLink url={suggestion} />)}</p>}
            <Evidence finding={finding} />
            {(count > 0 || !KINDS[kind].isOfPage) && <Mentions finding={finding} links={links} count={count} />}
            {tools && <ToolButtons findings={[finding]} tools={tools} />}
          </div>
        )}
      </details>
    </div>
  );
}

/** How many rows, and how many of a group's findings, are drawn before the reader asks for more. */
const SHOWN = { rows: 20, members: 10 };

function GroupRow({ row, ...options }: Options & { row: Row }): VNode {
  const { tools } = useReportContext();
  const [open, setOpen] = useState(false);
  const { namesKind, selection } = options;
  const [{ kind, severity, group = '', url, message, reason }] = row;
  return (
    <div class="finding-row">
      {selection && <SelectBox selection={selection} findings={row} label={t('selectAll', group)} />}
      <details class="finding group" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span class="finding-subject">
            <bdi>{group}</bdi>
            {!open && (
              <span class="muted">
                <UrlText url={url} /> – {reason === undefined ? message : t('ignoredBecause', reason)}
              </span>
            )}
          </span>
          <span class="finding-marks">
            {namesKind && <span class={`badge tone-${severity}`}>{kindTitle(kind)}</span>}
            <span class="badge">{t('nFindings', row.length)}</span>
          </span>
        </summary>
        {open && (
          <div class="members">
            <ShowMore items={row} first={SHOWN.members}>
              {(shown) =>
                shown.map((each) => (
                  <FindingRow key={each.id} finding={each} {...options} namesKind={namesKind || each.kind !== kind} />
                ))
              }
            </ShowMore>
            {tools && <ToolButtons findings={row} tools={tools} />}
          </div>
        )}
      </details>
    </div>
  );
}

export function FindingList({ findings, ...options }: Options & { findings: Finding[] }): VNode {
  const rows = useMemo(() => rowsOf(findings), [findings]);
  return (
    <ShowMore items={rows} first={SHOWN.rows}>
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
