import type { VNode } from 'preact';
import { type LinkSettings, linksCsv, linksJson, listsOf } from '../../crawler-core/workflows/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { Button } from '../../viewer/ui/button.tsx';
import { saveFile } from '../../viewer/ui/save-file.ts';
import type { ListedLink } from './link-row.tsx';

const FORMATS = [
  { name: 'csv', type: 'text/csv', write: linksCsv },
  { name: 'json', type: 'application/json', write: linksJson },
];

export function ExportButtons({ links, settings }: { links: ListedLink[]; settings: LinkSettings }): VNode {
  return (
    <>
      {FORMATS.map(({ name, type, write }) => (
        <Button key={name} onClick={() => saveFile(`linksift-links.${name}`, type, [write(links, listsOf(settings))])}>
          {t('exportAs', name.toUpperCase())}
        </Button>
      ))}
    </>
  );
}
