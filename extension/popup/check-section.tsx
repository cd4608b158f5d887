import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { whySkipped } from '../../crawler-core/model/index.ts';
import { type PageVerdict, verdictOn } from '../../crawler-core/report/index.ts';
import { checkSite, isChecked, type LinkSettings } from '../../crawler-core/workflows/index.ts';
import { formatAge } from '../../viewer/format.ts';
import { say, t } from '../../viewer/i18n/index.ts';
import { kindTitle } from '../../viewer/labels.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { WithSettings } from '../links/with-settings.tsx';
import { send } from '../messages.ts';
import type { PageCheck } from '../page-checks.ts';
import { useEnsureHostAccess } from '../ui/ensure-host-access.ts';
import { Switch } from '../ui/switch.tsx';
import { DashboardLink } from './dashboard-link.tsx';
import { RevealButton } from './reveal-button.tsx';

interface Props {
  tabId: number;
  url: string;
  /** An earlier check to show. If there is none, showing this section starts one. */
  remembered: PageCheck | undefined;
}

export function CheckSection({ tabId, url, remembered }: Props): VNode {
  const [check, setCheck] = useState(remembered);
  const action = useAction();
  const run = (): Promise<void> => action.run(async () => setCheck(await send('checkPage', tabId, url)));
  useEffect(() => void (remembered || run()), []);
  return (
    <>
      <section class="stack page-check">
        {action.busy && (
          <>
            <progress aria-label={t('checking')} />
            <p class="muted" role="status">
              {t('askingForThisPage')}
            </p>
          </>
        )}
        <ActionError action={action} />
        {check && !action.busy && (
          <>
            <Verdict verdict={verdictOn(check.report, check.url)} />
            <p class="muted">{t('checkedAgo', formatAge(check.report.summary.startedAt))}</p>
            <div class="actions page-tools">
              {check.report.findings.length > 0 && (
                <DashboardLink class="button primary" route={`check/${encodeURIComponent(check.url)}`}>
                  {t('showEvidence')}
                </DashboardLink>
              )}
              <Button onClick={run}>{t('checkAgain')}</Button>
              {check.report.findings.some(({ kind }) => kind === 'hidden-text') && (
                <RevealButton tabId={tabId} url={url} />
              )}
            </div>
          </>
        )}
      </section>
      <WithSettings>{(settings) => <AsYouBrowse url={url} settings={settings} />}</WithSettings>
    </>
  );
}

function Verdict({ verdict }: { verdict: PageVerdict }): VNode {
  const { outcome, findings, untested } = verdict;
  const worst = outcome === 'found' ? findings[0] : undefined;
  const isSame = outcome === 'no-difference';
  const tone = worst?.severity ?? (isSame ? 'good' : 'notice');
  const title = worst ? kindTitle(worst.kind) : isSame ? t('noDifferenceSeen') : t('couldNotBeCompared');
  return (
    <>
      <div class={`verdict tone-${tone}`} role="status">
        <h2>{title}</h2>
        <p>{say(verdict)}</p>
      </div>
      {untested.length > 0 && (
        <details>
          <summary>{t('thingsNotTested', untested.length)}</summary>
          <ul class="muted">
            {untested.map((gap) => (
              <li key={gap.reason}>{say(whySkipped(gap))}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function AsYouBrowse({ url, settings }: { url: string; settings: LinkSettings }): VNode {
  const action = useAction();
  const ensureHostAccess = useEnsureHostAccess();
  async function change(on: boolean): Promise<void> {
    if (on) await ensureHostAccess();
    await send('changeSettings', checkSite(url, on, settings));
  }
  return (
    <section class="scanning">
      <Switch on={isChecked(url, settings)} onChange={(on) => action.run(() => change(on))}>
        {t('checkThisSiteAsIBrowse')}
      </Switch>
      <p class="muted">{t('checkingCost')}</p>
      <ActionError action={action} />
    </section>
  );
}
