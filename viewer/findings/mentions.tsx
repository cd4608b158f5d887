import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { KINDS } from '../../crawler-core/audits/index.ts';
import { type Finding, isTag, type Mention } from '../../crawler-core/model/index.ts';
import { useReportContext } from '../context.ts';
import { t } from '../i18n/index.ts';
import { ActionError, useAction } from '../ui/action.tsx';
import { LinkButton } from '../ui/button.tsx';
import { type Column, DataTable } from '../ui/data-table.tsx';
import { UrlLink } from '../ui/url.tsx';

/** What a site's owner calls the elements that hold URLs. Any other is shown as its tag. */
const ELEMENT_NAMES: Record<string, string> = {
  a: t('link'),
  area: t('link'),
  img: t('picture'),
  image: t('picture'),
  script: t('script'),
  iframe: t('frame'),
  frame: t('frame'),
  css: t('styleSheet'),
  text: t('plainText'),
  header: t('linkHeader'),
  sitemap: t('sitemap'),
};

/** A minified page is all on its first line, so that line is not named. */
function Where({ element, line, section }: Mention): VNode {
  const atLine = line === 1 && section ? '' : t('atLine', String(line));
  const inSection = section && (isTag(section) ? t('inTag', section) : t('underHeading', section));
  const place = [line > 0 ? atLine : element !== 'header' && t('byScript'), inSection].filter(Boolean);
  return (
    <>
      {ELEMENT_NAMES[element] ?? <code>{`<${element}>`}</code>}
      {place.map((part) => t('withComma', '', part || ''))}
    </>
  );
}

const TEXT_COLUMN: Column<Mention> = {
  label: t('linkText'),
  width: '28%',
  cell: ({ text }) => (text ? <bdi>{text}</bdi> : <span class="muted">{t('noText')}</span>),
};

const COLUMNS: Column<Mention>[] = [
  {
    label: t('page'),
    cell: ({ page, source }) => (
      <>
        <UrlLink url={page} />
        {source && (
          <div>
            <code dir="ltr">{source.line > 0 ? `${source.file}:${source.line}` : source.file}</code>
          </div>
        )}
      </>
    ),
  },
  TEXT_COLUMN,
  { label: t('where'), width: '22%', cell: (link) => <Where {...link} /> },
];

export function Mentions({ finding, links, count }: { finding: Finding; links: Mention[]; count: number }): VNode {
  const { tools } = useReportContext();
  const action = useAction();
  const [outcome, setOutcome] = useState<string>();
  if (links.length === 0) return <p class="muted">{t('noCrawledPageLinksToIt')}</p>;
  const pages = new Set(links.flatMap(({ page, element }) => (element === 'sitemap' ? [] : page))).size;
  const showOnPage = (mention: Mention): Promise<void> =>
    action.run(async () => {
      setOutcome(undefined);
      setOutcome(await tools?.showOnPage(mention, finding));
    });
  const label = KINDS[finding.kind].isOfPage ? t('showTheLink') : t('showOnPage');
  const show = (mention: Mention): VNode | false =>
    mention.element !== 'sitemap' &&
    mention.element !== 'header' && <LinkButton onClick={() => showOnPage(mention)}>{label}</LinkButton>;
  const columns = COLUMNS.filter((column) => column !== TEXT_COLUMN || links.some(({ text }) => text));
  return (
    <section class="mentions">
      <h3>
        {pages > 0 ? t('linkedFromPlaces', count) : t('listedInASitemap')}
        {count === links.length && pages > 0 && pages < count && t('onNPages', pages)}
      </h3>
      <DataTable
        rows={links}
        columns={tools ? [...columns, { label: t('open'), width: '124px', cell: show }] : columns}
      />
      {(action.busy || outcome) && <p role="status">{outcome ?? t('lookingForTheLink')}</p>}
      <ActionError action={action} />
    </section>
  );
}
