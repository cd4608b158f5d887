import type { VNode } from 'preact';
import { useReportContext } from './context.ts';
import { formatNumber } from './format.ts';
import { t } from './i18n/index.ts';
import { Card } from './ui/card.tsx';
import { type Column, DataTable } from './ui/data-table.tsx';
import { EmptyState } from './ui/notices.tsx';
import { UrlText } from './ui/url.tsx';
import { readableUrl, shortUrl } from './urls.ts';

interface TableCardProps<Row> {
  title: string;
  detail: string;
  rows: Row[];
  columns: Column<Row>[];
}

function TableCard<Row>({ title, detail, rows, columns }: TableCardProps<Row>): VNode | null {
  if (rows.length === 0) return null;
  return (
    <Card
      title={
        <>
          {title} <span class="badge">{formatNumber(rows.length)}</span>
        </>
      }
      detail={detail}
    >
      <DataTable rows={rows} columns={columns} />
    </Card>
  );
}

const filesOf = (label: string, urls: string[]): VNode[] =>
  urls.map((url) => (
    <div key={url}>
      <span class="badge tone-warning">{label}</span> <UrlText url={url.slice(url.indexOf('/', 8))} />
    </div>
  ));

export function InventoryTab(): VNode {
  const { inventory, summary, changes } = useReportContext().report;
  const { subdomains, templates, forms, outside } = inventory;
  const short = (url: string): VNode => <span dir="ltr">{shortUrl(url, summary.startUrls)}</span>;
  if (subdomains.length + templates.length + forms.length + outside.length === 0) {
    return <EmptyState title={t('noInventory')}>{t('noInventoryDetail')}</EmptyState>;
  }
  return (
    <div class="stack">
      <TableCard
        title={t('subdomains')}
        detail={t('subdomainsDetail')}
        rows={subdomains}
        columns={[
          {
            label: t('host'),
            cell: ({ hostname, ports }) => (
              <>
                <strong>{hostname}</strong> <span class="muted">{ports.map((port) => `:${port}`).join(' ')}</span>
              </>
            ),
          },
          {
            label: t('addresses'),
            cell: ({ addresses }) => addresses.join(', ') || <span class="muted">{t('notKnown')}</span>,
          },
          { label: t('foundAt'), cell: ({ foundOn }) => short(foundOn) },
          { label: t('urls'), count: ({ urls }) => urls },
        ]}
      />
      <TableCard
        title={t('urlTemplates')}
        detail={t('urlTemplatesDetail')}
        rows={templates}
        columns={[
          {
            label: t('template'),
            cell: ({ template }) => <code dir="ltr">{readableUrl(template.split('?', 1)[0] ?? '')}</code>,
          },
          {
            label: t('parameters'),
            width: '20%',
            cell: ({ parameters }) => readableUrl(parameters.join(',')).replaceAll(',', ', '),
          },
          { label: t('sample'), cell: ({ sample }) => short(sample) },
          { label: t('urls'), count: ({ count }) => count },
        ]}
      />
      <TableCard
        title={t('forms')}
        detail={t('formsDetail')}
        rows={forms}
        columns={[
          {
            label: t('sentTo'),
            cell: ({ method, action, isSearch, hasPassword }) => (
              <>
                <code>{method.toUpperCase()}</code>{' '}
                {action ? short(action) : <span class="muted">{t('itsOwnPage')}</span>}{' '}
                {isSearch && <span class="badge tone-notice">{t('search')}</span>}{' '}
                {hasPassword && <span class="badge tone-warning">{t('password')}</span>}
              </>
            ),
          },
          { label: t('fields'), cell: ({ fields }) => <bdi>{fields.join(', ')}</bdi> },
          { label: t('samplePage'), cell: ({ sample }) => short(sample) },
          { label: t('pages'), count: ({ pages }) => pages },
        ]}
      />
      <TableCard
        title={t('outsideHosts')}
        detail={t('outsideHostsDetail')}
        rows={outside}
        columns={[
          {
            label: t('host'),
            cell: ({ host }) => (
              <>
                <UrlText url={host} />{' '}
                {changes?.newScriptHosts.includes(host) && <span class="badge tone-error">{t('new')}</span>}
              </>
            ),
          },
          {
            label: t('scriptsAndFrames'),
            width: '50%',
            cell: ({ scripts, frames }) => [...filesOf(t('script'), scripts), ...filesOf(t('frame'), frames)],
          },
          { label: t('urls'), count: ({ urls }) => urls },
        ]}
      />
    </div>
  );
}
