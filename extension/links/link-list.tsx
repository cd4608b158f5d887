import './links.css';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { defang, refang, unwrap } from '../../crawler-core/urls/index.ts';
import type { LinkSettings } from '../../crawler-core/workflows/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { keyed } from '../../viewer/i18n/translator.ts';
import { CopyButton } from '../../viewer/ui/copy-button.tsx';
import { matcher } from '../../viewer/ui/matching.ts';
import { Search } from '../../viewer/ui/search.tsx';
import { ShowMore } from '../../viewer/ui/show-more.tsx';
import { Switch } from '../ui/switch.tsx';
import { LinkRow, type ListedLink, warningsFor } from './link-row.tsx';

interface Props {
  links: ListedLink[];
  settings: LinkSettings;
}

interface ListProps extends Props {
  /** More controls for the links that pass the filter. */
  tools?(matches: ListedLink[]): ComponentChildren;
  /** Draws the links that pass the filter, in place of plain rows. */
  children?(matches: ListedLink[]): ComponentChildren;
}

const textOf = ({ url, key, text, verdict, lastSeen, page }: ListedLink): string =>
  [url, key, text, verdict && t(`verdict_${keyed(verdict.state)}`), verdict?.endsAt, lastSeen && page].join(' ');

/** Links with a filter and the means to copy them: the same in the popup, the log and the paste box. */
export function LinkList({ links, settings, tools, children }: ListProps): VNode {
  const [onlySuspect, setOnlySuspect] = useState(false);
  const suspects = (matches: ListedLink[]): ListedLink[] =>
    onlySuspect ? matches.filter((link) => warningsFor(link, settings).length > 0) : matches;
  const kept = useMemo(() => suspects(links), [links, settings, onlySuspect]);
  const [query, setQuery] = useState('');
  // A link's text changes when it is checked, so each list is searched afresh.
  const matching = useMemo(() => matcher(textOf), [kept]);
  const matches = useMemo(() => matching(kept, refang(query)), [matching, query]);

  return (
    <div class="link-list">
      <Switch on={onlySuspect} onChange={setOnlySuspect}>
        {t('suspectOnly')}
      </Switch>
      {kept.length === 0 ? (
        <p class="card empty muted">{t('noneOfTheseLinksIsSuspect')}</p>
      ) : (
        <Search
          placeholder={t('filterLinks')}
          query={query}
          onQuery={setQuery}
          found={matches.length}
          total={kept.length}
        >
          <div class="actions">
            <CopyButton text={() => matches.map(({ url }) => unwrap(url)).join('\n')}>{t('copyAll')}</CopyButton>
            <CopyButton text={() => matches.map(({ url }) => defang(unwrap(url))).join('\n')}>
              {t('copyAllDefanged')}
            </CopyButton>
            {tools?.(matches)}
          </div>
          <div class="card link-rows">{children?.(matches) ?? <LinkRows links={matches} settings={settings} />}</div>
        </Search>
      )}
    </div>
  );
}

export function LinkRows({ links, settings }: Props): VNode {
  return (
    <ShowMore items={links} first={100}>
      {(shown) => (
        <ul>
          {shown.map((link) => (
            <LinkRow key={link.key} link={link} settings={settings} />
          ))}
        </ul>
      )}
    </ShowMore>
  );
}
