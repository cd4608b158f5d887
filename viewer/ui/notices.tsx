import type { ComponentChildren, VNode } from 'preact';

export function Banner({
  tone,
  children,
}: {
  tone: 'error' | 'warning' | 'notice';
  children: ComponentChildren;
}): VNode {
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
