import type { ComponentChildren, VNode } from 'preact';
import { t } from '../i18n/index.ts';
import { EmptyState } from './notices.tsx';

interface Props {
  placeholder: string;
  query: string;
  onQuery(query: string): void;
  /** How many items match, and how many were searched. */
  found: number;
  total: number;
  /** Further controls, beside the box. */
  filters?: ComponentChildren;
  /** What can be done with the matches, at the end of the same row. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A search box above its matches. */
export function Search({ placeholder, query, onQuery, found, total, filters, actions, children }: Props): VNode {
  return (
    <div class="stack">
      <div class="search">
        <input
          type="search"
          aria-label={placeholder}
          placeholder={placeholder}
          value={query}
          onInput={(event) => onQuery(event.currentTarget.value)}
        />
        {filters}
        <span class="muted" role="status">
          {query.trim() !== '' && t('someOfAll', found, total)}
        </span>
        {actions}
      </div>
      {found > 0 ? children : <EmptyState title={t('nothingMatches')}>{t('tryFewerWordsOrAnotherFilter')}</EmptyState>}
    </div>
  );
}
