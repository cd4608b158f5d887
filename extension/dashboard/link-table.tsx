import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Grouping, groupLinks, type LinkSettings } from '../../crawler-core/workflows/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { Choice } from '../../viewer/ui/choice.tsx';
import { ShowMore } from '../../viewer/ui/show-more.tsx';
import { UrlText } from '../../viewer/ui/url.tsx';
import { ExportButtons } from '../links/export-buttons.tsx';
import { LinkList, LinkRows } from '../links/link-list.tsx';
import { type ListedLink, warningsFor } from '../links/link-row.tsx';

interface Props {
  links: ListedLink[];
  settings: LinkSettings;
}

const GROUPINGS: [Grouping | '', string][] = [
  ['', t('notGrouped')],
  ['domain', t('groupedByDomain')],
  ['template', t('groupedByTemplate')],
];

/** The list of links, with what a whole page has room for: grouping and export. */
export function LinkTable({ links, settings }: Props): VNode {
  const [grouping, setGrouping] = useState<Grouping | ''>('');
  const tools = (matches: ListedLink[]): VNode => (
    <>
      <ExportButtons links={matches} settings={settings} />
      <Choice name="grouping" label={t('grouping')} value={grouping} options={GROUPINGS} onChange={setGrouping} />
    </>
  );
  return (
    <LinkList links={links} settings={settings} tools={tools}>
      {(matches) => (grouping ? <Groups links={matches} by={grouping} settings={settings} /> : undefined)}
    </LinkList>
  );
}

function Groups({ links, by, settings }: Props & { by: Grouping }): VNode {
  const groups = useMemo(() => groupLinks(links, by), [links, by]);
  return (
    <ShowMore items={groups} first={100}>
      {(shown) => (
        <ul>
          {shown.map(([name, members]) => (
            <Group key={name} name={name} links={members} settings={settings} />
          ))}
        </ul>
      )}
    </ShowMore>
  );
}

function Group({ name, links, settings }: Props & { name: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  const suspects = useMemo(
    () => links.filter((link) => warningsFor(link, settings).length > 0).length,
    [links, settings],
  );
  return (
    <li>
      <details class="link-group" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span class="link-url one-line">
            <UrlText url={name} />
          </span>
          {suspects > 0 && <span class="badge tone-error">{t('nSuspect', suspects)}</span>}
          <span class="badge">{t('nLinks', links.length)}</span>
        </summary>
        {isOpen && <LinkRows links={links} settings={settings} />}
      </details>
    </li>
  );
}
