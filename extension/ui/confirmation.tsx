import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { Modal } from '../../viewer/ui/modal.tsx';

interface Props {
  title: string;
  /** What the confirming button says. */
  label: string;
  tone?: 'danger' | 'primary';
  /** What the user may choose before confirming. */
  fields?: VNode;
  onConfirm(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal question. Cancel or the first field has the focus, and a double click confirms nothing. */
export function Confirmation({ title, label, tone = 'danger', fields, onConfirm, onClose, children }: Props): VNode {
  const action = useAction();
  const confirm = (event: MouseEvent): void => void (event.detail < 2 && action.run(() => onConfirm().then(onClose)));

  return (
    <Modal label={title} class="confirmation stack" onClose={onClose}>
      <div>
        <h2>{title}</h2>
        <p class="muted">{children}</p>
      </div>
      {fields}
      <ActionError action={action} />
      <div class="actions">
        <Button onClick={onClose}>{t('cancel')}</Button>
        <Button tone={tone} aria-busy={action.busy} onClick={confirm}>
          {label}
        </Button>
      </div>
    </Modal>
  );
}
