import { t } from '../../viewer/i18n/index.ts';
import { sightTitle } from '../../viewer/labels.ts';
import { siteName } from '../../viewer/urls.ts';
import { areaOf, type CrawlEntry } from '../catalogue.ts';
import type { NewCrawl } from '../messages.ts';

export function stateLabel({ state, progress, sight }: CrawlEntry): string {
  switch (state) {
    case 'running':
      return progress?.phase === 'auditing' ? t('writingTheReport') : t('crawling');
    case 'stopping':
      return t('writingTheReport');
    case 'paused':
      return t('paused');
    case 'failed':
      return t('failed');
    case 'done':
      return !sight || sight.extent === 'all' ? t('finished') : sightTitle(sight);
  }
}

export const crawlName = (request: Pick<NewCrawl, 'url' | 'scope'>): string => siteName(areaOf(request));

export const isWorking = ({ state }: CrawlEntry): boolean => state === 'running' || state === 'stopping';

export const isUsersOwnAtWork = (crawl: CrawlEntry): boolean => isWorking(crawl) && crawl.watch === undefined;
