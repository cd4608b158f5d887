import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Page } from '../../crawler-core/model/index.ts';
import { type Row, rowsOf } from '../../crawler-core/report/index.ts';
import { changeView } from '../address.ts';
import { useReportContext, useViewParams } from '../context.ts';
import { t } from '../i18n/index.ts';
import { formatRank } from '../pages/columns.tsx';
import { PageLink } from '../pages/page-link.tsx';
import type { SiteIndex } from '../site-index.ts';
import { LinkButton } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { DataTable } from '../ui/data-table.tsx';
import { EmptyState } from '../ui/notices.tsx';
import { faultsIn, rowsByPart } from './faults.ts';
import { type Folder, folderOf, partsOf } from './folders.ts';
import { Treemap } from './treemap.tsx';
import './map.css';

const MAX_PARTS = 20;

interface Flow {
  from: Folder;
  to: Folder;
  links: number;
}

/** How many links go from each part to each other, the most first. */
function flowsBetween(parts: Folder[], index: SiteIndex): Flow[] {
  const partOf = new Map(parts.flatMap((part) => part.pages.map((page): [Page, Folder] => [page, part])));
  const flowsFrom = (from: Folder): Flow[] => {
    const counts = new Map<Folder | undefined, number>();
    for (const page of from.pages) {
      for (const target of index.linksOut(page)) {
        const to = partOf.get(index.endOf(target));
        counts.set(to, (counts.get(to) ?? 0) + 1);
      }
    }
    return [...counts].flatMap(([to, links]) => (to && to !== from ? { from, to, links } : []));
  };
  return parts.flatMap(flowsFrom).sort((a, b) => b.links - a.links);
}

/** A folder as the map shows it. */
interface Level {
  folder: Folder;
  rows: Row[];
  parts: Folder[];
  rowsOfParts: Map<Folder | undefined, Row[]>;
}

/** The folders that were opened, one within the other. Each step is a place among the parts of the last. */
function trailOf(folder: Folder, rows: Row[], [step, ...steps]: string[], index: SiteIndex): [Level, ...Level[]] {
  const parts = folder.isLoose ? [] : partsOf(folder, MAX_PARTS);
  const rowsOfParts = rowsByPart(rows, parts, index);
  const part = parts[Number(step)];
  const inner = part ? trailOf(part, rowsOfParts.get(part) ?? [], steps, index) : [];
  return [{ folder, rows, parts, rowsOfParts }, ...inner];
}

const describeFaults = (rows: Row[] = []): string[] => faultsIn(rows).map(({ text }) => text);

export function MapTab(): VNode {
  const { report, index } = useReportContext();
  const root = useMemo(() => folderOf(index.pagesRead), [index]);
  const path = useViewParams().folder;
  const trail = useMemo(
    () => trailOf(root, rowsOf(report.findings), path?.split('.') ?? [], index),
    [root, report, index, path],
  );
  const steps = path?.split('.').slice(0, trail.length - 1) ?? [];
  const nav = useRef<HTMLElement>(null);
  const { folder, rows, parts, rowsOfParts } = trail.at(-1) ?? trail[0];
  const shared = describeFaults(rowsOfParts.get(undefined));
  const flows = useMemo(() => flowsBetween(parts, index), [parts, index]);
  const ranked = useMemo(() => folder.pages.toSorted((a, b) => (b.rank ?? 0) - (a.rank ?? 0)), [folder]);
  if (root.pages.length === 0) return <EmptyState title={t('nothingToMap')}>{t('nothingToMapDetail')}</EmptyState>;

  function open(part: Folder): void {
    changeView({ folder: [...steps, parts.indexOf(part)].join('.') });
    // Move the focus, as the focused tile is about to be removed.
    nav.current?.focus();
  }

  return (
    <div class="stack">
      <section class="card stack map">
        <nav ref={nav} tabIndex={-1} class="trail" aria-label={t('folders')}>
          {trail.map(({ folder: each }, depth) => (
            <LinkButton
              key={depth}
              aria-current={each === folder || undefined}
              onClick={() => changeView({ folder: steps.slice(0, depth).join('.') })}
            >
              {each.name || t('allHosts')}
            </LinkButton>
          ))}
          <span class="muted">{[t('nPages', folder.pages.length), ...describeFaults(rows)].join(' · ')}</span>
        </nav>
        {parts.length > 1 && <Treemap parts={parts} rows={rowsOfParts} onOpen={open} />}
        {parts.length > 1 && shared.length > 0 && <p class="muted">{t('inSeveralFolders', shared.join(' · '))}</p>}
      </section>
      <div key={trail.length} class="map-lists">
        <Card title={t('pagesByRank')} detail={t('pagesByRankDetail')}>
          <DataTable
            rows={ranked}
            columns={[
              { label: t('page'), cell: (page) => <PageLink page={page} /> },
              {
                label: t('rank'),
                width: '64px',
                count: ({ rank = 0 }) => Number(formatRank(rank, report.summary.pages)),
              },
              { label: t('linksIn'), count: ({ linksIn }) => linksIn },
            ]}
          />
        </Card>
        {flows.length > 0 && (
          <Card title={t('linksBetweenTheseFolders')} detail={t('eachPageCountsOnce')}>
            <DataTable
              rows={flows}
              columns={[
                { label: t('fromTo'), cell: ({ from, to }) => `${from.name} → ${to.name}` },
                { label: t('links'), count: ({ links }) => links },
              ]}
            />
          </Card>
        )}
      </div>
    </div>
  );
}
