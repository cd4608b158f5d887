import type { VNode } from 'preact';
import { t, tNodes } from '../../viewer/i18n/index.ts';
import { EmptyState } from '../../viewer/ui/notices.tsx';
import { crawls } from '../catalogue.ts';
import { Loaded } from '../ui/loaded.tsx';
import { useLive } from '../ui/loading.ts';
import { CrawlList } from './crawl-list.tsx';
import { CrawlPage } from './crawl-page.tsx';

/** `route` is a crawl's id, or empty for the list. */
export function CrawlsSection({ route }: { route: string }): VNode {
  const newestFirst = useLive(() => crawls.reverse().toArray());
  return (
    <Loaded result={newestFirst}>
      {(entries) => {
        if (route === '') return <CrawlList entries={entries} />;
        const crawl = entries.find(({ id }) => String(id) === route);
        return crawl ? <CrawlPage key={crawl.id} crawl={crawl} /> : <NoSuchCrawl />;
      }}
    </Loaded>
  );
}

function NoSuchCrawl(): VNode {
  return (
    <EmptyState title={t('thereIsNoSuchCrawl')}>
      {t('crawlsStayInTheirBrowser')}
      <br />
      {tNodes('itMayHaveBeenDeleted', <a href="index.html#">{t('seeAllCrawls')}</a>)}
    </EmptyState>
  );
}
