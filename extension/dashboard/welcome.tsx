import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_SETTINGS } from '../../crawler-core/workflows/index.ts';
import { t, tNodes } from '../../viewer/i18n/index.ts';
import { ActionButton } from '../../viewer/ui/action.tsx';
import { PageHeading } from '../../viewer/ui/page-heading.tsx';
import { send } from '../messages.ts';
import { useEnsureHostAccess } from '../ui/ensure-host-access.ts';
import { Switch } from '../ui/switch.tsx';
import { typedDomains } from './domain-list.tsx';
import { Permissions } from './permissions.tsx';
import { Sample } from './sample.tsx';

/** Opens once, on install. Until it is answered, nothing is scanned or checked. */
export function Welcome(): VNode {
  const ensureHostAccess = useEnsureHostAccess();
  const [scansEverywhere, setScans] = useState(false);
  const [checksEverywhere, setChecks] = useState(false);
  const [sites, setSites] = useState('');

  async function save(): Promise<void> {
    const alwaysCheck = typedDomains(checksEverywhere ? '' : sites);
    if (scansEverywhere || checksEverywhere || alwaysCheck.length > 0) await ensureHostAccess();
    await send('changeSettings', { scansEverywhere, checksEverywhere, alwaysCheck });
    location.replace('#settings');
  }

  return (
    <div class="stack welcome">
      <PageHeading title={t('welcomeToLinksift')} detail={t('welcomeDetail')} />
      <p>
        {t('privacyInShort')} <a href="#privacy">{t('privacy')}</a>
      </p>
      <section class="card stack setting">
        <h2>{t('scanThePagesThatYouVisit')}</h2>
        <Sample />
        <ul>
          <li>{t('scanHighlights')}</li>
          <li>{t('scanAsksFirst')}</li>
          <li>{t('scanLogs', DEFAULT_SETTINGS.logDays)}</li>
          <li>{t('scanningMakesNoRequest')}</li>
        </ul>
        <Switch on={scansEverywhere} onChange={setScans}>
          {t('scanAutomatically')}
        </Switch>
        <p class="muted">{tNodes('highlightAnyPageHint', <code>Alt+Shift+L</code>)}</p>
      </section>
      <section class="card stack setting">
        <h2>{t('checkPagesAsYouBrowse')}</h2>
        <ul>
          <li>{t('checkShowsBadge')}</li>
          <li>{t('thisMakesRequests')}</li>
          <li>{t('checkRepeatsNoAction')}</li>
        </ul>
        <Switch on={checksEverywhere} onChange={setChecks}>
          {t('checkEveryPublicSite')}
        </Switch>
        {!checksEverywhere && (
          <label class="field">
            <span>{t('orOnlyTheseSites')}</span>
            <input
              name="alwaysCheck"
              placeholder="example.com, example.org"
              value={sites}
              onInput={(event) => setSites(event.currentTarget.value)}
            />
          </label>
        )}
      </section>
      <div class="actions">
        <ActionButton tone="primary" work={save}>
          {t('saveAndStart')}
        </ActionButton>
      </div>
      <Permissions />
    </div>
  );
}
