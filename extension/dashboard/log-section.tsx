import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LinkSettings, LoggedLink } from '../../crawler-core/workflows/index.ts';
import { t, tNodes } from '../../viewer/i18n/index.ts';
import { Button } from '../../viewer/ui/button.tsx';
import { EmptyState } from '../../viewer/ui/notices.tsx';
import { PageHeading } from '../../viewer/ui/page-heading.tsx';
import { linkLog } from '../links/database.ts';
import { WithSettings } from '../links/with-settings.tsx';
import { send } from '../messages.ts';
import { Confirmation } from '../ui/confirmation.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useLoaded } from '../ui/loading.ts';
import { LinkTable } from './link-table.tsx';

export function LogSection(): VNode {
  // This is not a live query, since a busy chat in another tab would reorder the list every second.
  const [reloads, setReloads] = useState(0);
  const log = useLoaded(async () => (await linkLog.orderBy('lastSeen').toArray()).reverse(), [reloads]);
  const reload = (): void => setReloads((count) => count + 1);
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
  reload(): void;
}

function Log({ links, settings, reload }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const retention = t('logRetention', settings.logDays);
  const actions = (
    <>
      <Button onClick={reload}>{t('refresh')}</Button>
      <Button disabled={links.length === 0} onClick={() => setAsking(true)}>
        {t('clear')}
      </Button>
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
