import './watching.css';
import type { ComponentType, VNode } from 'preact';
import type { Alert, Outage } from '../../crawler-core/workflows/index.ts';
import { hashOf } from '../../viewer/address.ts';
import { formatDate } from '../../viewer/format.ts';
import { t } from '../../viewer/i18n/index.ts';
import { keyed } from '../../viewer/i18n/translator.ts';
import { kindTitle } from '../../viewer/labels.ts';
import { ActionButton } from '../../viewer/ui/action.tsx';
import { readableUrl, shortUrl } from '../../viewer/urls.ts';
import { send } from '../messages.ts';
import { useEnsureHostAccess } from '../ui/ensure-host-access.ts';
import type { WatchEntry } from './database.ts';

const routeOf = ({ crawl, finding }: Alert): string =>
  hashOf(crawl, finding ? { tab: 'findings', finding } : { tab: 'changes' }).slice(1);

interface ListProps {
  watch: WatchEntry;
  alerts: Alert[];
  /** The ids of the crawls that are still stored. */
  stored: Set<number>;
  Link: ComponentType<{ route: string; children: string }>;
}

export function AlertList({ watch, alerts, stored, Link }: ListProps): VNode {
  return (
    <ul class="alerts">
      {alerts.map((alert) => {
        const { key, kind, severity, subject, crawl } = alert;
        const name = kind === 'script-host' ? readableUrl(subject) : shortUrl(subject, [watch.request.url]);
        return (
          <li key={key}>
            <span class={`badge tone-${severity}`}>
              {kind === 'script-host' ? t('newHostsOfOutsideScripts') : kindTitle(kind)}
            </span>
            <span class="one-line" dir="ltr" title={name}>
              {stored.has(crawl) ? <Link route={routeOf(alert)}>{name}</Link> : name}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function explain(cause: Outage['cause']): string {
  if (cause === 'access') return t('watchLacksAccess');
  if (cause === 'scripts') return t('watchNeedsScripts');
  return cause === 'failed' || cause === 'other' ? t('watchSeeLastCrawl') : t(`unseen_${keyed(cause)}`);
}

export function OutageNote({ outage: { cause, since } }: { outage: Outage }): VNode {
  const ensureHostAccess = useEnsureHostAccess();
  return (
    <div class="outage">
      <p>
        <strong>{t('watchUnseenSince', formatDate(since))}</strong> {explain(cause)}
      </p>
      {cause === 'access' && <ActionButton work={ensureHostAccess}>{t('allowAccess')}</ActionButton>}
    </div>
  );
}

/** It names the alerts on show, so that one that comes in at the moment of the click is not lost. */
export function MarkRead({ watch: { id, alerts } }: { watch: WatchEntry }): VNode {
  const keys = alerts.map(({ key }) => key);
  return <ActionButton work={() => send('markRead', id, keys)}>{t('watchMarkRead')}</ActionButton>;
}
