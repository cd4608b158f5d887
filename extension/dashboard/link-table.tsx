import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  type Grouping,
  groupLinks,
  type LinkSettings,
  linksCsv,
  linksJson,
  listsOf,
} from '../../crawler-core/workflows/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { Button } from '../../viewer/ui/button.tsx';
import { Choice } from '../../viewer/ui/choice.tsx';
import { saveFile } from '../../viewer/ui/save-file.ts';
import { ShowMore } from '../../viewer/ui/show-more.tsx';
import { UrlText } from '../../viewer/ui/url.tsx';
import { LinkList, LinkRows } from '../links/link-list.tsx';
import type { ListedLink } from '../links/link-row.tsx';

interface Props {
  links: ListedLink[];
  settings: LinkSettings;
}

const FORMATS = [
  { name: 'csv', type: 'text/csv', write: linksCsv },
  { name: 'json', type: 'application/json', write: linksJson },
];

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
      {FORMATS.map(({ name, type, write }) => (
        <Button
          key={name}
          onClick={() => saveFile(`linksift-links.${name}`, type, [write(matches, listsOf(settings))])}
        >
          {t('exportAs', name.toUpperCase())}
        </Button>
      ))}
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
  return (
    <li>
      <details class="link-group" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span class="link-url one-line">
            <UrlText url={name} />
          </span>
          <span class="badge">{t('nLinks', links.length)}</span>
        </summary>
        {isOpen && <LinkRows links={links} settings={settings} />}
      </details>
    </li>
  );
}
