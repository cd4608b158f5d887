import type { VNode } from 'preact';
import type { DuplicateEvidence } from '../../crawler-core/audits/index.ts';
import { t } from '../i18n/index.ts';
import { ShowMore } from '../ui/show-more.tsx';
import { UrlLink, UrlList } from '../ui/url.tsx';
import { Differences } from './differences.tsx';
import { PassageSection } from './passages.tsx';

export function Duplicate({ evidence: { pages, words, text, comparisons } }: { evidence: DuplicateEvidence }): VNode {
  return (
    <>
      <section>
        <h3>{t('theGroupHasPages', pages.length)}</h3>
        <ShowMore items={pages} first={10}>
          {(shown) => <UrlList urls={shown} Url={UrlLink} />}
        </ShowMore>
      </section>
      <PassageSection title={t('mainTextBegins', words)} text={text} />
      {comparisons.map((comparison) => (
        <Differences key={comparison.first + comparison.second} comparison={comparison} />
      ))}
    </>
  );
}
