import type { TargetedEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Finding } from '../../crawler-core/model/index.ts';
import type { FindingTools } from '../context.ts';
import { t } from '../i18n/index.ts';
import { ActionError, useAction } from '../ui/action.tsx';
import { Modal } from '../ui/modal.tsx';

/** For one finding, or for those selected. */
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
      <button type="button" class="button" onClick={() => action.run(() => tools.recheck(findings))}>
        {t('recheck')}
      </button>
      {findings.every(({ reason }) => reason !== undefined) ? (
        <button type="button" class="button" onClick={() => action.run(() => tools.restore(findings))}>
          {t('stopIgnoring')}
        </button>
      ) : (
        <button type="button" class="button" onClick={() => setAsking(true)}>
          {t('askToIgnore')}
        </button>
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
              <button type="button" class="button" onClick={() => setAsking(false)}>
                {t('cancel')}
              </button>
            </div>
          </form>
        </Modal>
      )}
    </div>
  );
}
