import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { KEPT_COUNTS, KEPT_CRAWLS, unreadIn } from '../../../crawler-core/workflows/index.ts';
import { formatDate } from '../../../viewer/format.ts';
import { t } from '../../../viewer/i18n/index.ts';
import { ActionButton, ActionError, useAction } from '../../../viewer/ui/action.tsx';
import { Button } from '../../../viewer/ui/button.tsx';
import { EmptyState } from '../../../viewer/ui/notices.tsx';
import { PageHeading } from '../../../viewer/ui/page-heading.tsx';
import { ShowMore } from '../../../viewer/ui/show-more.tsx';
import { type CrawlEntry, crawls } from '../../catalogue.ts';
import { send } from '../../messages.ts';
import { Confirmation } from '../../ui/confirmation.tsx';
import { crawlName, stateLabel } from '../../ui/crawl-labels.ts';
import { useEnsureHostAccess } from '../../ui/ensure-host-access.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useLive } from '../../ui/loading.ts';
import { AlertList, MarkRead, OutageNote } from '../../watching/alerts.tsx';
import { Choices } from '../../watching/choices.tsx';
import { isCurrentOf, type WatchEntry, watches } from '../../watching/database.ts';
import { History } from './history.tsx';

export function WatchedSection(): VNode {
  const all = useLive(() => watches.toArray());
  const entries = useLive(() => crawls.toArray());
  return (
    <div class="stack">
      <PageHeading title={t('watchedSites')} detail={t('watchKeeps', KEPT_CRAWLS, KEPT_COUNTS)} />
      <Loaded result={all}>
        {(sites) =>
          sites.length === 0 ? (
            <EmptyState title={t('watchNoSites')}>{t('watchFirstHint')}</EmptyState>
          ) : (
            entries.state === 'ready' &&
            sites.map((watch) => <WatchCard key={watch.id} watch={watch} entries={entries.value} />)
          )
        }
      </Loaded>
    </div>
  );
}

const Link = ({ route, children }: { route: string; children: string }): VNode => <a href={`#${route}`}>{children}</a>;

function Status({ watch: { dueAt }, current }: { watch: WatchEntry; current: CrawlEntry | undefined }): VNode {
  if (!current) return <>{dueAt > Date.now() ? t('watchNextAt', formatDate(dueAt)) : t('watchIsWaiting')}</>;
  const label = current.isWaiting
    ? t('watchIsWaiting')
    : `${stateLabel(current)} · ${t('nPages', current.progress?.pages ?? 0)}`;
  return <Link route={String(current.id)}>{label}</Link>;
}

function WatchCard({ watch, entries }: { watch: WatchEntry; entries: CrawlEntry[] }): VNode {
  const { id, request, alerts, outage, history } = watch;
  const name = crawlName(request);
  const current = entries.find((crawl) => isCurrentOf(watch, crawl));
  const stored = new Set(entries.map((crawl) => crawl.id));
  const [isAsking, setAsking] = useState(false);
  const change = useAction();
  const ensureHostAccess = useEnsureHostAccess();
  const isDown = outage !== undefined && outage.state !== 'unconfirmed';
  return (
    <section class="card watch">
      <header class="actions spread">
        <div>
          <h2>{name}</h2>
          <p class="muted">
            <Status watch={watch} current={current} />
          </p>
        </div>
        <div class="actions">
          <ActionButton
            disabled={current !== undefined}
            work={() => ensureHostAccess().then(() => send('crawlWatched', id))}
          >
            {t('watchCrawlNow')}
          </ActionButton>
          <Button onClick={() => setAsking(true)}>{t('watchStop')}</Button>
        </div>
      </header>
      {(isDown || alerts.length > 0) && (
        <div class="stack watch-alerts">
          {isDown && <OutageNote key={outage.cause} outage={outage} />}
          {alerts.length > 0 && <h3>{t('watchNewOn', alerts.length, name)}</h3>}
          <ShowMore items={alerts} first={10}>
            {(shown) => <AlertList watch={watch} alerts={shown} stored={stored} Link={Link} />}
          </ShowMore>
          {unreadIn(watch) > 0 && (
            <div class="actions">
              <MarkRead watch={watch} />
            </div>
          )}
        </div>
      )}
      {history.length > 0 && <History history={history} stored={stored} />}
      <footer>
        <Choices value={watch} onChange={(changes) => change.run(() => send('changeWatch', id, changes))} />
        <ActionError action={change} />
      </footer>
      {isAsking && (
        <Confirmation
          title={t('watchStopQuestion', name)}
          label={t('watchStop')}
          onConfirm={() => send('unwatch', id)}
          onClose={() => setAsking(false)}
        >
          {t('watchStopWarning')}
        </Confirmation>
      )}
    </section>
  );
}
