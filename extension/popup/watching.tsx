import type { VNode } from 'preact';
import { unreadIn } from '../../crawler-core/workflows/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { type CrawlEntry, canBeBaseline, crawls } from '../catalogue.ts';
import type { NewCrawl } from '../messages.ts';
import { requestLike } from '../ui/crawl-again.ts';
import { crawlName } from '../ui/crawl-labels.ts';
import { useLive } from '../ui/loading.ts';
import { AlertList, MarkRead, OutageNote } from '../watching/alerts.tsx';
import { watches } from '../watching/database.ts';
import { WatchButton } from '../watching/watch-button.tsx';
import { DEFAULT_PAGE_LIMIT } from './crawl-form.tsx';
import { DashboardLink } from './dashboard-link.tsx';

/** The popup is small, and the dashboard lists them all. */
const ALERTS_SHOWN = 3;

/** What is new on the watched sites, whichever site the tab shows. */
export function WatchAlerts(): VNode | null {
  const all = useLive(() => watches.toArray());
  const ids = useLive(() => crawls.toCollection().primaryKeys());
  if (all.state !== 'ready' || ids.state !== 'ready') return null;
  return (
    <>
      {all.value
        .filter((watch) => unreadIn(watch) > 0)
        .map((watch) => {
          const { id, request, alerts, outage } = watch;
          const name = crawlName(request);
          return (
            <section key={id} class="stack watch-alerts">
              <h2 class="one-line">{alerts.length > 0 ? t('watchNewOn', alerts.length, name) : name}</h2>
              {outage?.state === 'unread' && <OutageNote outage={outage} />}
              <AlertList
                watch={watch}
                alerts={alerts.slice(0, ALERTS_SHOWN)}
                stored={new Set(ids.value)}
                Link={DashboardLink}
              />
              <div class="actions">
                <DashboardLink class="button" route="watched">
                  {t('watchSeeAll')}
                </DashboardLink>
                <MarkRead watch={watch} />
              </div>
            </section>
          );
        })}
    </>
  );
}

/** The last full crawl of the page's site is carried on. Without one, the whole site is watched. */
async function requestFor(url: string): Promise<NewCrawl> {
  const covers = (crawl: CrawlEntry): boolean =>
    canBeBaseline(crawl) &&
    crawl.scope === 'site' &&
    !crawl.perTemplate &&
    new URL(crawl.url).origin === new URL(url).origin;
  const last = await crawls.filter(covers).last();
  return last ? requestLike(last) : { url, scope: 'site', maxPages: DEFAULT_PAGE_LIMIT };
}

export function WatchThisSite({ url }: { url: string }): VNode | null {
  const request = useLive(() => requestFor(url));
  if (request.state !== 'ready') return null;
  return (
    <WatchButton request={request.value}>
      <DashboardLink class="button" route="watched">
        {t('watchIsOn')}
      </DashboardLink>
    </WatchButton>
  );
}
