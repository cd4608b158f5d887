import type { VNode } from 'preact';
import type { EvidenceByKind } from '../../crawler-core/model/index.ts';
import { t } from '../i18n/index.ts';
import { UrlText } from '../ui/url.tsx';

export function Deception({ evidence }: { evidence: EvidenceByKind['deceptive-link'] }): VNode {
  const { destination, imitates } = evidence;
  return (
    <section>
      <h3>{t('whereItReallyLeads')}</h3>
      <p>
        <UrlText url={destination} />
        {imitates && <span class="muted">{t('thoughExpected', imitates)}</span>}
      </p>
    </section>
  );
}
