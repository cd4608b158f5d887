import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { siteKeyOf } from '../../crawler-core/urls/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { Banner } from '../../viewer/ui/notices.tsx';
import { send } from '../messages.ts';
import { protectedSites } from '../protected-sites.ts';
import { useEnsureHostAccess } from '../ui/ensure-host-access.ts';
import { useLive } from '../ui/loading.ts';
import { chooseScripts } from '../ui/scripts-choice.ts';

export function ProtectButton({ url }: { url: string }): VNode {
  const stored = useLive(() => protectedSites.get(siteKeyOf(url)));
  const [outcome, setOutcome] = useState<'protected' | 'needs-scripts'>();
  const action = useAction();
  const ensureHostAccess = useEnsureHostAccess();
  const protect = ({ turnsScriptsOn = false } = {}): Promise<void> =>
    action.run(async () => {
      await ensureHostAccess();
      setOutcome(undefined);
      if (turnsScriptsOn) await chooseScripts(true);
      setOutcome(await send('protect', url));
    });
  const isProtected = stored.state === 'ready' && stored.value !== undefined;
  return (
    <>
      <Button disabled={action.busy} onClick={() => protect()}>
        {isProtected ? t('updateProtection') : t('protectThisSite')}
      </Button>
      {action.busy && <p role="status">{t('readingTheSite')}</p>}
      {outcome === 'protected' && <p role="status">{t('protected')}</p>}
      {outcome === 'needs-scripts' && (
        <Banner tone="warning">
          <p>{t('notProtectedWithoutScripts')}</p>
          <div class="step">
            <Button tone="primary" onClick={() => protect({ turnsScriptsOn: true })}>
              {t('runScriptsAndProtect')}
            </Button>
            <p class="muted">{t('renderingIsOn')}</p>
          </div>
        </Banner>
      )}
      <ActionError action={action} />
    </>
  );
}
