import type { VNode } from 'preact';
import type { DoorwaySetEvidence } from '../../crawler-core/audits/index.ts';
import { t, tNodes } from '../i18n/index.ts';
import { UrlLink } from '../ui/url.tsx';
import { Differences } from './differences.tsx';

export function DoorwaySet({ evidence: { size, others, comparison } }: { evidence: DoorwaySetEvidence }): VNode {
  return (
    <>
      <section>
        <h3>{t('othersInThisSetOfPages', size)}</h3>
        <ul>
          {others.map(({ url, keyword }) => (
            <li key={url}>{tNodes('withColon', <bdi>{keyword}</bdi>, <UrlLink url={url} />)}</li>
          ))}
        </ul>
      </section>
      <Differences comparison={comparison} />
    </>
  );
}
