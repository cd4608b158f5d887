import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../crawler-core/util/index.ts';
import type { LinkSettings, LoggedLink } from '../../crawler-core/workflows/index.ts';
import { t, tNodes } from '../../viewer/i18n/index.ts';
import { EmptyState } from '../../viewer/ui/notices.tsx';
import { PageHeading } from '../../viewer/ui/page-heading.tsx';
import { linkLog } from '../links/database.ts';
import { WithSettings } from '../links/with-settings.tsx';
import { send } from '../messages.ts';
import { Confirmation } from '../ui/confirmation.tsx';
import { Loaded } from '../ui/loaded.tsx';
import type { Loading } from '../ui/loading.ts';
import { LinkTable } from './link-table.tsx';

/** Not a live query: a busy chat in another tab would reload and reorder the list every second. */
function useLog(): [Loading<LoggedLink[]>, reload: () => Promise<void>] {
  const [log, setLog] = useState<Loading<LoggedLink[]>>({ state: 'loading' });
  const reload = (): Promise<void> =>
    linkLog
      .orderBy('lastSeen')
      .toArray()
      .then(
        (oldestFirst) => setLog({ state: 'ready', value: oldestFirst.reverse() }),
        (error) => setLog({ state: 'failed', error: messageOf(error) }),
      );
  useEffect(() => {
    void reload();
  }, []);
  return [log, reload];
}

export function LogSection(): VNode {
  const [log, reload] = useLog();
  return (
    <Loaded result={log}>
      {(links) => (
        <WithSettings>{(settings) => <Log links={links} settings={settings} reload={reload} />}</WithSettings>
      )}
    </Loaded>
  );
}

interface Props {
  links: LoggedLink[];
  settings: LinkSettings;
  reload(): Promise<void>;
}

function Log({ links, settings, reload }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const retention = t('logRetention', settings.logDays);
  const actions = (
    <>
      <button type="button" class="button" onClick={reload}>
        {t('refresh')}
      </button>
      <button type="button" class="button" disabled={links.length === 0} onClick={() => setAsking(true)}>
        {t('clear')}
      </button>
    </>
  );
  return (
    <div class="stack">
      <PageHeading title={t('linkLog')} detail={`${t('nLinks', links.length)}. ${retention}`} actions={actions} />
      {links.length > 0 ? (
        <LinkTable links={links} settings={settings} />
      ) : (
        <EmptyState title={t('noLinksLogged')}>
          {tNodes('emptyLogHint', <a href="index.html#settings">{t('inSettings')}</a>)}
        </EmptyState>
      )}
      {asking && (
        <Confirmation
          title={t('clearTheLinkLog')}
          label={t('clearLog')}
          onConfirm={() => send('clearLog').then(reload)}
          onClose={() => setAsking(false)}
        >
          {t('clearLogWarning')}
        </Confirmation>
      )}
    </div>
  );
}
