import type { VNode } from 'preact';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { readSiteOptions, setUsesLogin } from '../crawl-settings.ts';
import { useLive } from '../ui/loading.ts';
import { Switch } from '../ui/switch.tsx';

/** The site's option to crawl with this browser's cookies. */
export function LoginSwitch({ url }: { url: string }): VNode {
  const site = useLive(() => readSiteOptions(url));
  const action = useAction();
  const isOn = site.state === 'ready' && site.value.usesLogin === true;
  return (
    <div>
      <Switch on={isOn} onChange={(on) => action.run(() => setUsesLogin(url, on))}>
        {t('useMyLoginHere')}
      </Switch>
      {isOn && <p class="muted">{t('crawlWithMyLoginDetail')}</p>}
      <ActionError action={action} />
    </div>
  );
}
