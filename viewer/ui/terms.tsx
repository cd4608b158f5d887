import type { ComponentChildren, VNode } from 'preact';

export type Term = [name: ComponentChildren, value: ComponentChildren];

/** A description list. A term with no value is left out. */
export function Terms({ terms, class: className }: { terms: Term[]; class?: string }): VNode {
  const shown = terms.filter(([, value]) => value);
  return (
    <dl class={className}>
      {shown.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
