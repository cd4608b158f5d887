import type { ComponentChildren, TargetedEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../../viewer/ui/action.tsx';

/** Returns a form's value by its name. An unticked checkbox has the empty string. */
export type Values = (name: string) => string;

interface Props {
  title: string;
  detail: string;
  onSave(values: Values): Promise<unknown>;
  /** Extra buttons, shown beside Save. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function OptionsForm({ title, detail, onSave, actions, children }: Props): VNode {
  const action = useAction();
  const [isSaved, setSaved] = useState(false);
  function submit(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    void action.run(() => onSave((name) => String(data.get(name) ?? '').trim()).then(() => setSaved(true)));
  }
  return (
    <form class="card stack setting options" aria-label={title} onSubmit={submit} onInput={() => setSaved(false)}>
      <div>
        <h2>{title}</h2>
        <p class="muted">{detail}</p>
      </div>
      {children}
      <div class="actions">
        <button type="submit" class="button primary">
          {t('save')}
        </button>
        {actions}
        <span role="status">{isSaved && t('saved')}</span>
        <ActionError action={action} />
      </div>
    </form>
  );
}

interface Field<Value> {
  name: string;
  label: string;
  value: Value;
}

export const SelectField = ({
  name,
  label,
  value,
  options,
}: Field<string> & { options: Record<string, string> }): VNode => (
  <label class="field">
    <span>{label}</span>
    <select name={name}>
      {Object.entries(options).map(([each, text]) => (
        <option key={each} value={each} selected={each === value}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

export const LinesField = ({ name, label, value, placeholder }: Field<string[]> & { placeholder: string }): VNode => (
  <label class="field">
    <span>{label}</span>
    <textarea name={name} rows={3} spellcheck={false} placeholder={placeholder} defaultValue={value.join('\n')} />
  </label>
);

export const SwitchField = ({ name, label, value }: Field<boolean>): VNode => (
  <label class="switch">
    <input type="checkbox" name={name} defaultChecked={value} />
    <span>{label}</span>
  </label>
);
