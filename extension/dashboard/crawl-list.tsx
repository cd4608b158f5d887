import type { VNode } from 'preact';
import { formatDate, formatNumber } from '../../viewer/format.ts';
import { t } from '../../viewer/i18n/index.ts';
import { FindingBadges } from '../../viewer/ui/badges.tsx';
import { EmptyState } from '../../viewer/ui/notices.tsx';
import { PageHeading } from '../../viewer/ui/page-heading.tsx';
import { ShowMore } from '../../viewer/ui/show-more.tsx';
import type { CrawlEntry } from '../catalogue.ts';
import { crawlName, stateLabel } from '../ui/crawl-labels.ts';
import { DeleteButton } from './delete-button.tsx';

export function CrawlList({ entries }: { entries: CrawlEntry[] }): VNode {
  return (
    <div class="stack">
      <PageHeading
        title={t('crawls')}
        detail={t('crawlsDetail')}
        actions={
          <a class="button" href="#open">
            {t('openAReport')}
          </a>
        }
      />
      {entries.length === 0 ? (
        <EmptyState title={t('noCrawlsYet')}>{t('firstCrawlHint')}</EmptyState>
      ) : (
        <div class="card">
          <ShowMore items={entries} first={100}>
            {(shown) => <CrawlTable entries={shown} />}
          </ShowMore>
        </div>
      )}
    </div>
  );
}

function CrawlTable({ entries }: { entries: CrawlEntry[] }): VNode {
  return (
    <table class="table crawls">
      <thead>
        <tr>
          <th>{t('site')}</th>
          <th>{t('state')}</th>
          <th class="number">{t('pages')}</th>
          <th>{t('findings')}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {entries.map((crawl) => (
          <tr key={crawl.id}>
            <td>
              <a href={`#${crawl.id}`}>{crawlName(crawl)}</a>
              <div class="muted">
                {formatDate(crawl.createdAt)}{' '}
                {crawl.watch !== undefined && <span class="badge">{t('watchAutomatic')}</span>}
              </div>
            </td>
            <td class={`state-${crawl.sight?.extent ?? crawl.state}`}>{stateLabel(crawl)}</td>
            <td class="number" data-label={t('pages')}>
              {formatNumber((crawl.state === 'done' ? crawl.summary : crawl.progress)?.pages ?? 0)}
            </td>
            <td>
              {crawl.state === 'done' && crawl.summary && <FindingBadges summary={crawl.summary} sight={crawl.sight} />}
            </td>
            <td>
              <DeleteButton crawl={crawl} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
