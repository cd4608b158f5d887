import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HiddenTextEvidence } from '../../crawler-core/audits/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { send } from '../messages.ts';
import { describeRevealed } from '../ui/revealed.ts';

const describe = (passages: HiddenTextEvidence['passages']): string =>
  passages.length > 0 ? describeRevealed(passages) : t('nothingSuspectIsHiddenHere');

/** After a crawl, the buttons are at the foot of a full popup. */
const bringIntoView = (element: Element | null): void => element?.scrollIntoView({ block: 'nearest' });

export function RevealButton({ tabId, url }: { tabId: number; url: string }): VNode {
  const [outcome, setOutcome] = useState<string>();
  const action = useAction();
  const reveal = (): Promise<void> =>
    action.run(async () => setOutcome(describe(await send('revealHidden', tabId, url))));
  return (
    <>
      <Button onClick={reveal}>{t('revealHiddenText')}</Button>
      {outcome && (
        <p role="status" ref={bringIntoView}>
          {outcome}
        </p>
      )}
      <ActionError action={action} />
    </>
  );
}
