import type { VNode } from 'preact';
import type { DoorwayEvidence } from '../../crawler-core/audits/index.ts';
import { formatPercent } from '../format.ts';
import { t } from '../i18n/index.ts';
import { UrlText } from '../ui/url.tsx';
import { DoorwaySet } from './doorway-set.tsx';
import { Hops } from './hops.tsx';
import { PassageSection, Passages } from './passages.tsx';

export function Doorway({ evidence }: { evidence: DoorwayEvidence }): VNode {
  if (evidence.sign === 'keyword-set') return <DoorwaySet evidence={evidence} />;
  if (evidence.sign === 'redirect') {
    return (
      <>
        <PassageSection title={t('whatSearchEnginesRead')} text={evidence.text} />
        {evidence.frame ? (
          <section>
            <h3>{t('frameOverThePage')}</h3>
            <UrlText url={evidence.frame} />
          </section>
        ) : (
          <Hops evidence={evidence} />
        )}
      </>
    );
  }
  const { count, area, text } = evidence;
  return (
    <section>
      <h3>
        {t('linksToOnePlace', count)}
        {area !== undefined && t('overShareOfPage', formatPercent(area))}
      </h3>
      {text.length > 0 && <Passages text={text} />}
    </section>
  );
}
