import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { useRemembered } from '../address.ts';
import { t } from '../i18n/index.ts';
import { Button } from './button.tsx';

const STEP = 200;

/** True in a print or a ticket, where nothing can be clicked. */
export const IsOnPaper = createContext(false);

interface Props<Item> {
  items: Item[];
  /** How many to draw before the reader asks for more. */
  first: number;
  /** The index of an item that must be drawn. */
  reveal?: number;
  /** A list with a name keeps its length after a reload. */
  name?: string;
  children: (shown: Item[]) => ComponentChildren;
}

/** Keeps a list of any length quick by drawing only its start. */
export function ShowMore<Item>({ items, first, reveal = -1, name, children }: Props<Item>): VNode {
  const isOnPaper = useContext(IsOnPaper);
  const [asked, setAsked] = useRemembered(name && `more ${name}`, isOnPaper ? STEP : first);
  // The list does not shrink when the reader closes the revealed item.
  const revealed = useRef(0);
  revealed.current = Math.max(revealed.current, reveal + 1);
  const count = Math.max(asked, revealed.current);
  return (
    <>
      {children(items.slice(0, count))}
      {count < items.length && (
        <p class="show-more">
          {!isOnPaper && <Button onClick={() => setAsked(count + STEP)}>{t('showMore')}</Button>}
          <span class="muted">{t('someOfAll', count, items.length)}</span>
        </p>
      )}
    </>
  );
}
