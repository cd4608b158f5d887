import type { TargetedEvent, VNode } from 'preact';

interface Props<Value> {
  name?: string;
  /** Only screen readers show this label. */
  label: string;
  value: Value;
  options: [value: Value, label: string][];
  onChange(value: NoInfer<Value>): void;
}

export function Choice<Value extends string>({ name, label, value, options, onChange }: Props<Value>): VNode {
  const choose = (event: TargetedEvent<HTMLSelectElement>): void => onChange(event.currentTarget.value as Value);
  return (
    <select name={name} aria-label={label} value={value} onChange={choose}>
      {options.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}
