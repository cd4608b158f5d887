import type { VNode } from 'preact';
import type { DuplicateEvidence } from '../../crawler-core/audits/index.ts';
import { t } from '../i18n/index.ts';
import { ShowMore } from '../ui/show-more.tsx';
import { UrlLink } from '../ui/url.tsx';
import { Differences } from './differences.tsx';
import { Passages } from './passages.tsx';

export function Duplicate({ evidence: { pages, words, text, comparisons } }: { evidence: DuplicateEvidence }): VNode {
  return (
    <>
      <section>
        <h3>{t('theGroupHasPages', pages.length)}</h3>
        <ShowMore items={pages} first={10}>
          {(shown) => (
            <ul>
              {shown.map((url) => (
                <li key={url}>
                  <UrlLink url={url} />
                </li>
              ))}
            </ul>
          )}
        </ShowMore>
      </section>
      <section>
        <h3>{t('mainTextBegins', words)}</h3>
        <Passages text={text} />
      </section>
      {comparisons.map((comparison) => (
        <Differences key={comparison.first + comparison.second} comparison={comparison} />
      ))}
    </>
  );
}
