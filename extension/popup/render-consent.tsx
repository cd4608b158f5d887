import type { VNode } from 'preact';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { WithSettings } from '../links/with-settings.tsx';
import { chooseScripts } from '../ui/scripts-choice.ts';
import { Switch } from '../ui/switch.tsx';

/** The switch that lets sites' scripts run. It is off until the user turns it on. */
export function RenderConsent(): VNode {
  const action = useAction();
  return (
    <WithSettings>
      {({ rendersInTabs }) => (
        <div>
          <Switch on={rendersInTabs} onChange={(on) => action.run(() => chooseScripts(on))}>
            {t('runTheSitesScripts')}
          </Switch>
          <p class="muted">{rendersInTabs ? t('renderingIsOn') : t('renderingIsOff')}</p>
          <ActionError action={action} />
        </div>
      )}
    </WithSettings>
  );
}
