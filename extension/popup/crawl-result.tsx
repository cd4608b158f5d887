import type { VNode } from 'preact';
import type { Summary } from '../../crawler-core/model/index.ts';
import { formatDate } from '../../viewer/format.ts';
import { t } from '../../viewer/i18n/index.ts';
import { SightBanner } from '../../viewer/sight-banner.tsx';
import { FindingBadges } from '../../viewer/ui/badges.tsx';
import type { CrawlEntry } from '../catalogue.ts';
import { crawlName } from '../ui/crawl-labels.ts';
import { NextStep } from '../ui/next-step.tsx';
import { DashboardLink } from './dashboard-link.tsx';

export function CrawlResult({ crawl, summary }: { crawl: CrawlEntry; summary: Summary }): VNode {
  return (
    <section class="stack crawl-result">
      <header>
        <div>
          <h2 class="one-line">{t('lastCrawlOf', crawlName(crawl))}</h2>
          <p class="muted">
            {t('nPages', summary.pages)} · {formatDate(crawl.createdAt)}
          </p>
        </div>
        <DashboardLink class="button" route={crawl.id}>
          {t('openReport')}
        </DashboardLink>
      </header>
      <FindingBadges summary={summary} sight={crawl.sight} />
      {crawl.sight && (
        <SightBanner sight={crawl.sight} ending={summary.ending}>
          <NextStep key={crawl.id} crawl={crawl} />
        </SightBanner>
      )}
    </section>
  );
}
