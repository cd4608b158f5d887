import type { VNode } from 'preact';
import type { EvidenceByKind } from '../../crawler-core/model/index.ts';
import { t, tNodes } from '../i18n/index.ts';
import { Passages } from './passages.tsx';

export function JsOnlyContent({ evidence }: { evidence: EvidenceByKind['js-only-content'] }): VNode {
  return (
    <>
      <section>
        <h3>{t('mainContent')}</h3>
        <p>
          {tNodes(
            'wordsBeforeAndAfterScripts',
            <strong>{t('nWords', evidence.served)}</strong>,
            <strong>{t('nWords', evidence.rendered)}</strong>,
          )}
        </p>
      </section>
      {evidence.text.length > 0 && (
        <section>
          <h3>{t('whatScriptsDrew')}</h3>
          <Passages text={evidence.text} />
        </section>
      )}
    </>
  );
}
