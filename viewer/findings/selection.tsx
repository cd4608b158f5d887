import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Finding } from '../../crawler-core/model/index.ts';

export interface Selection {
  has(finding: Finding): boolean;
  set(findings: Finding[], isSelected: boolean): void;
}

export function useSelection(): Selection {
  const [selected, setSelected] = useState(new Set<Finding>());
  return {
    has: (finding) => selected.has(finding),
    set(findings, isSelected) {
      const next = new Set(selected);
      for (const finding of findings) next[isSelected ? 'add' : 'delete'](finding);
      setSelected(next);
    },
  };
}

interface Props {
  selection: Selection;
  findings: Finding[];
  label: string;
}

export function SelectBox({ selection, findings, label }: Props): VNode {
  const count = findings.filter(selection.has).length;
  return (
    <label class="select-box">
      <input
        type="checkbox"
        aria-label={label}
        checked={count === findings.length}
        indeterminate={count > 0 && count < findings.length}
        onChange={(event) => selection.set(findings, event.currentTarget.checked)}
      />
    </label>
  );
}
