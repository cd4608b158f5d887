import type { VNode } from 'preact';
import { t } from '../../viewer/i18n/index.ts';
import { Choice } from '../../viewer/ui/choice.tsx';
import type { WatchChoices } from '../messages.ts';
import { Switch } from '../ui/switch.tsx';

export function Choices({
  value,
  onChange,
}: {
  value: WatchChoices;
  onChange(changes: Partial<WatchChoices>): void;
}): VNode {
  return (
    <div class="watch-choices">
      <Choice
        name="period"
        label={t('watchHowOften')}
        value={value.period}
        options={[
          ['daily', t('watchDaily')],
          ['weekly', t('watchWeekly')],
        ]}
        onChange={(period) => onChange({ period })}
      />
      <div>
        <Switch on={value.runsScripts} onChange={(runsScripts) => onChange({ runsScripts })}>
          {t('runTheSitesScripts')}
        </Switch>
        <p class="muted">{value.runsScripts ? t('watchOpensTabs') : t('watchOpensNoTabs')}</p>
      </div>
    </div>
  );
}
