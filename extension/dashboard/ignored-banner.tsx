import type { VNode } from 'preact';
import { t } from '../../viewer/i18n/index.ts';
import { ActionButton } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { Banner } from '../../viewer/ui/notices.tsx';

interface Props {
  count: number;
  onUndo(): Promise<void>;
  onClose(): void;
}

/** Confirms that findings were ignored, as their rows have just left the list. */
export function IgnoredBanner({ count, onUndo, onClose }: Props): VNode {
  return (
    <Banner tone="notice">
      <p>{t('nIgnored', count)}</p>
      <div class="actions is-news">
        <ActionButton work={onUndo}>{t('undo')}</ActionButton>
        <Button onClick={onClose}>{t('close')}</Button>
      </div>
    </Banner>
  );
}
