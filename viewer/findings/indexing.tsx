import type { VNode } from 'preact';
import type {
  BadCanonicalEvidence,
  BadEdition,
  BadSitemapEntryEvidence,
  BadTitleEvidence,
  MixedContentEvidence,
} from '../../crawler-core/audits/index.ts';
import { t, tNodes } from '../i18n/index.ts';
import { keyed } from '../i18n/translator.ts';
import { type Column, DataTable } from '../ui/data-table.tsx';
import { UrlLink, UrlList } from '../ui/url.tsx';
import { HopList, Hops } from './hops.tsx';

export function BadCanonical({ evidence }: { evidence: BadCanonicalEvidence }): VNode {
  const { cause, canonicals, hops, further } = evidence;
  return (
    <>
      <section>
        <h3>{t(`canonical_${cause}`)}</h3>
        {hops ? <HopList hops={hops} Url={UrlLink} /> : <UrlList class="hops" urls={canonicals} Url={UrlLink} />}
      </section>
      {further && (
        <section>
          <h3>{t('furtherCanonical')}</h3>
          <UrlList class="hops" urls={[further]} Url={UrlLink} />
        </section>
      )}
    </>
  );
}

const EDITION_COLUMNS: Column<BadEdition>[] = [
  { label: 'hreflang', width: '110px', cell: ({ code }) => <code dir="auto">{code}</code> },
  { label: t('url'), cell: ({ url }) => <UrlLink url={url} /> },
  {
    label: t('fault'),
    width: '40%',
    cell: ({ cause, hops, inSitemap }) => (
      <>
        {tNodes(`edition_${keyed(cause)}`, <UrlLink url={hops?.at(-1)?.url ?? ''} />)}
        {inSitemap && <div class="muted">{t('namedInASitemap')}</div>}
      </>
    ),
  },
];

export function BadHreflang({ evidence: { editions } }: { evidence: { editions: BadEdition[] } }): VNode {
  return (
    <section>
      <h3>{t('editionsAtFault')}</h3>
      <DataTable rows={editions} columns={EDITION_COLUMNS} />
    </section>
  );
}

export function BadSitemapEntry({ evidence: { instead, hops = [] } }: { evidence: BadSitemapEntryEvidence }): VNode {
  return (
    <>
      <section>
        <h3>{t('listInstead')}</h3>
        <UrlList class="hops" urls={[instead]} Url={UrlLink} />
      </section>
      <Hops evidence={{ hops }} />
    </>
  );
}

const TITLE_COLUMNS: Column<BadTitleEvidence['pages'][number]>[] = [
  { label: t('page'), width: '40%', cell: ({ url }) => <UrlLink url={url} /> },
  { label: t('howItBegins'), cell: ({ text }) => <bdi>{text}</bdi> },
];

export function BadTitle({ evidence: { cause, title, pages } }: { evidence: BadTitleEvidence }): VNode {
  return (
    <section>
      <h3>{cause === 'missing' ? t('pageWithoutTitle') : tNodes('pagesTitled', <bdi>{title}</bdi>)}</h3>
      <DataTable rows={pages} columns={TITLE_COLUMNS} />
    </section>
  );
}

export function MixedContent({ evidence: { hops = [] } }: { evidence: MixedContentEvidence }): VNode {
  return <Hops evidence={{ hops }} />;
}
