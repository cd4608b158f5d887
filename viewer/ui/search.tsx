import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { decodeLetters } from '../urls.ts';
import { EmptyState } from './notices.tsx';

interface Props<Item> {
  items: Item[];
  placeholder: string;
  textOf: (item: Item) => string;
  /** Turns what was typed into what is looked for. */
  readQuery?: (query: string) => string;
  /** Further controls, beside the box. */
  filters?: ComponentChildren;
  /** What can be done with the matches, at the end of the same row. */
  actions?: (matches: Item[]) => ComponentChildren;
  children: (matches: Item[]) => ComponentChildren;
}

// A URL is found whether it is typed as shown or pasted with its escapes.
const searchable = (text: string): string => decodeLetters(text).toLowerCase();

/** A search box above the items that hold every word typed. */
export function Search<Item>({
  items,
  placeholder,
  textOf,
  readQuery = String,
  filters,
  actions,
  children,
}: Props<Item>): VNode {
  const [query, setQuery] = useState('');
  const searching = query.trim() !== '';
  const texts = useMemo(
    () => (searching ? items.map((item) => searchable(textOf(item))) : []),
    [items, textOf, searching],
  );
  const matches = useMemo(() => {
    const words = searchable(readQuery(query)).split(/\s+/).filter(Boolean);
    return words.length === 0 ? items : items.filter((_, index) => words.every((word) => texts[index]?.includes(word)));
  }, [items, texts, query]);

  return (
    <div class="stack">
      <div class="search">
        <input
          type="search"
          aria-label={placeholder}
          placeholder={placeholder}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        {filters}
        <span class="muted" role="status">
          {searching && t('someOfAll', matches.length, items.length)}
        </span>
        {actions?.(matches)}
      </div>
      {matches.length > 0 ? (
        children(matches)
      ) : (
        <EmptyState title={t('nothingMatches')}>{t('tryFewerWordsOrAnotherFilter')}</EmptyState>
      )}
    </div>
  );
}
