import type { ComponentChildren, VNode } from 'preact';
import type { Severity } from '../../crawler-core/model/index.ts';

export function Banner({ tone, children }: { tone: Severity; children: ComponentChildren }): VNode {
  return (
    <div class={`banner tone-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function EmptyState({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="card empty">
      <h2>{title}</h2>
      <p class="muted">{children}</p>
    </div>
  );
}
