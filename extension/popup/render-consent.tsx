import type { VNode } from 'preact';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { readSettings } from '../links/database.ts';
import { Loaded } from '../ui/loaded.tsx';
import { useLive } from '../ui/loading.ts';
import { chooseScripts } from '../ui/scripts-choice.ts';
import { Switch } from '../ui/switch.tsx';

/** Off until the user turns it on, and remembered. */
export function RenderConsent(): VNode {
  const settings = useLive(readSettings);
  const action = useAction();
  return (
    <Loaded result={settings}>
      {({ rendersInTabs }) => (
        <div>
          <Switch on={rendersInTabs} onChange={(on) => action.run(() => chooseScripts(on))}>
            {t('runTheSitesScripts')}
          </Switch>
          <p class="muted">{rendersInTabs ? t('renderingIsOn') : t('renderingIsOff')}</p>
          <ActionError action={action} />
        </div>
      )}
    </Loaded>
  );
}
