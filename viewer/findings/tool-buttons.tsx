import type { TargetedEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Finding } from '../../crawler-core/model/index.ts';
import type { FindingTools } from '../context.ts';
import { t } from '../i18n/index.ts';
import { ActionError, useAction } from '../ui/action.tsx';
import { Button } from '../ui/button.tsx';
import { Modal } from '../ui/modal.tsx';

/** The buttons that recheck or ignore one finding, or the selected ones. */
export function ToolButtons({ findings, tools }: { findings: Finding[]; tools: FindingTools }): VNode {
  const action = useAction();
  const [isAsking, setAsking] = useState(false);
  const title = t('ignoreFindings', findings.length);

  function ignore(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    const reason = String(new FormData(event.currentTarget).get('reason')).trim();
    setAsking(false);
    void action.run(() => tools.ignore(findings, reason));
  }

  return (
    <div class="actions">
      <Button onClick={() => action.run(() => tools.recheck(findings))}>{t('recheck')}</Button>
      {findings.every(({ reason }) => reason !== undefined) ? (
        <Button onClick={() => action.run(() => tools.restore(findings))}>{t('stopIgnoring')}</Button>
      ) : (
        <Button onClick={() => setAsking(true)}>{t('askToIgnore')}</Button>
      )}
      <ActionError action={action} />
      {isAsking && (
        <Modal label={title} onClose={() => setAsking(false)}>
          <form class="stack" onSubmit={ignore}>
            <h2>{title}</h2>
            <label class="field">
              <span>{t('whyIgnore')}</span>
              <input name="reason" required pattern=".*\S.*" maxLength={300} />
            </label>
            <div class="actions">
              <button type="submit" class="button primary">
                {t('ignore')}
              </button>
              <Button onClick={() => setAsking(false)}>{t('cancel')}</Button>
            </div>
          </form>
        </Modal>
      )}
    </div>
  );
}
