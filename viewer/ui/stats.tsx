import type { VNode } from 'preact';
import type { Severity } from '../../crawler-core/model/index.ts';
import { formatNumber } from '../format.ts';

interface Stat {
  label: string;
  value: number;
  /** Colours the value, unless it is zero. */
  tone?: Severity | 'good';
}

export function Stats({ stats }: { stats: Stat[] }): VNode {
  return (
    <dl class="stats">
      {stats.map(({ label, value, tone }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class={tone && value > 0 ? `tone-${tone}` : undefined}>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
