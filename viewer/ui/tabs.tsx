import type { TargetedKeyboardEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

export interface Tab<Name> {
  name: Name;
  label: string;
  badge?: string;
  panel: VNode;
}

interface Props<Name> {
  label: string;
  tabs: Tab<Name>[];
  selected: Name;
  onSelect(name: Name): void;
}

/** A panel is drawn when it is first shown, and then stays, so that its search and open rows survive. */
export function Tabs<Name extends string>({ label, tabs, selected, onSelect }: Props<Name>): VNode {
  const id = useId();
  const drawn = useRef(new Set<Name>()).current.add(selected);

  // If the focused button was hidden with its panel, move the focus to the selected tab.
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    const isLost = drawn.size > 1 && (activeElement === body || activeElement?.closest('[hidden]'));
    if (isLost) document.getElementById(`${id}-tab-${selected}`)?.focus({ preventScroll: true });
  }, [selected]);

  function moveWithKeys(event: TargetedKeyboardEvent<HTMLElement>): void {
    const now = tabs.findIndex(({ name }) => name === selected);
    const target = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    onSelect(tabs[index]?.name ?? selected);
    event.currentTarget.querySelectorAll('button')[index]?.focus();
  }

  return (
    <div class="stack">
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={moveWithKeys}>
        {tabs.map(({ name, label, badge }) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`${id}-tab-${name}`}
            aria-controls={`${id}-panel-${name}`}
            aria-selected={name === selected}
            tabIndex={name === selected ? 0 : -1}
            onClick={() => onSelect(name)}
          >
            {label} {badge && <span class="badge">{badge}</span>}
          </button>
        ))}
      </div>
      {tabs.map(({ name, panel }) => (
        <div
          key={name}
          role="tabpanel"
          id={`${id}-panel-${name}`}
          aria-labelledby={`${id}-tab-${name}`}
          hidden={name !== selected}
        >
          {drawn.has(name) && panel}
        </div>
      ))}
    </div>
  );
}
