import type { ComponentChildren, VNode } from 'preact';
import type { LinkSettings } from '../../crawler-core/workflows/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';

import { PageHeading } from '../../viewer/ui/page-heading.tsx';
import { MAX_LOGGED_LINKS } from '../links/database.ts';
import { WithSettings } from '../links/with-settings.tsx';
import { send } from '../messages.ts';
import { useEnsureHostAccess } from '../ui/ensure-host-access.ts';
import { Switch } from '../ui/switch.tsx';
import { DomainList } from './domain-list.tsx';
import { ProtectedList } from './protected-list.tsx';

const LOG_DAYS = [1, 7, 30, 90, 365];

export const SettingsSection = (): VNode => (
  <WithSettings>{(settings) => <Settings settings={settings} />}</WithSettings>
);

function Settings({ settings }: { settings: LinkSettings }): VNode {
  const action = useAction();
  const ensureHostAccess = useEnsureHostAccess();
  const change = (changes: Partial<LinkSettings>): Promise<void> =>
    action.run(async () => {
      if (changes.scansEverywhere || changes.checksEverywhere) await ensureHostAccess();
      await send('changeSettings', changes);
    });

  return (
    <div class="stack">
      <PageHeading title={t('settings')} detail={t('settingsDetail')} />
      <ActionError action={action} />
      <Setting title={t('automaticScanning')} detail={t('highlightsLinksAsYouBrowse')}>
        <Switch on={settings.scansEverywhere} onChange={(scansEverywhere) => change({ scansEverywhere })}>
          {t('scanEverySiteAutomatically')}
        </Switch>
        <div class="setting-lists">
          <DomainList name="neverScan" label={t('neverScan')} settings={settings} />
          {!settings.scansEverywhere && <DomainList name="alwaysScan" label={t('alwaysScan')} settings={settings} />}
        </div>
      </Setting>
      <Setting title={t('checkingAsYouBrowse')} detail={t('checkingAsYouBrowseDetail')}>
        <Switch on={settings.checksEverywhere} onChange={(checksEverywhere) => change({ checksEverywhere })}>
          {t('checkEveryPublicSite')}
        </Switch>
        <div class="setting-lists">
          <DomainList name="neverCheck" label={t('neverCheck')} settings={settings} />
          <DomainList name="alwaysCheck" label={t('alwaysCheck')} settings={settings} />
        </div>
      </Setting>
      <Setting title={t('protectedSites')} detail={t('protectedSitesDetail')}>
        <ProtectedList />
      </Setting>
      <Setting title={t('linkLog')} detail={t('linkLogDetail', MAX_LOGGED_LINKS)}>
        <Switch on={settings.keepsLog} onChange={(keepsLog) => change({ keepsLog })}>
          {t('keepLog')}
        </Switch>
        <label class="field">
          <span>{t('forgetLinkAfter')}</span>
          <select
            name="logDays"
            value={settings.logDays}
            onChange={(event) => change({ logDays: Number(event.currentTarget.value) })}
          >
            {LOG_DAYS.map((days) => (
              <option key={days} value={days}>
                {t('nDays', days)}
              </option>
            ))}
          </select>
        </label>
      </Setting>
      <Setting title={t('deceptiveLinks')} detail={t('deceptiveLinksDetail')}>
        <div class="setting-lists">
          <DomainList name="trusted" label={t('trusted')} settings={settings} />
          <DomainList name="blocked" label={t('blocked')} settings={settings} />
          <DomainList name="imitated" label={t('muchImitated')} settings={settings} />
        </div>
      </Setting>
    </div>
  );
}

function Setting({ title, detail, children }: { title: string; detail: string; children: ComponentChildren }): VNode {
  return (
    <section class="card stack setting">
      <div>
        <h2>{title}</h2>
        <p class="muted">{detail}</p>
      </div>
      {children}
    </section>
  );
}
