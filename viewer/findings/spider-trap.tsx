import type { VNode } from 'preact';
import type { SpiderTrapEvidence } from '../../crawler-core/audits/index.ts';
import { t, tNodes } from '../i18n/index.ts';
import { UrlLink, UrlList } from '../ui/url.tsx';

export function SpiderTrap({ evidence }: { evidence: SpiderTrapEvidence }): VNode {
  const { template, alsoSpans, read, skipped, samples, probe } = evidence;
  return (
    <>
      <section>
        <h3>{t('addressesWithoutEnd')}</h3>
        {[template, ...alsoSpans].map((each) => (
          <p key={each}>
            <code>{each}</code>
          </p>
        ))}
        <p>{tNodes('trapFigures', <strong>{t('nPages', read)}</strong>, <strong>{t('nMoreUrls', skipped)}</strong>)}</p>
      </section>
      {probe && (
        <section>
          <h3>{t('trapProbe')}</h3>
          <p>
            <UrlLink url={probe} />
          </p>
        </section>
      )}
      <section>
        <h3>{t('whereItWouldHaveGoneOn')}</h3>
        <UrlList class="hops" urls={samples} Url={UrlLink} />
      </section>
    </>
  );
}
