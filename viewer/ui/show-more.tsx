import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { Button } from './button.tsx';

const STEP = 200;

interface Props<Item> {
  items: Item[];
  /** How many to draw before the reader asks for more. */
  first: number;
  children: (shown: Item[]) => ComponentChildren;
}

/** Keeps a list of any length quick by drawing only its start. */
export function ShowMore<Item>({ items, first, children }: Props<Item>): VNode {
  const [count, setCount] = useState(first);
  return (
    <>
      {children(items.slice(0, count))}
      {count < items.length && (
        <p class="show-more">
          <Button onClick={() => setCount(count + STEP)}>{t('showMore')}</Button>
          <span class="muted">{t('someOfAll', count, items.length)}</span>
        </p>
      )}
    </>
  );
}
