import type { VNode } from 'preact';
import type { EvidenceByKind } from '../../crawler-core/model/index.ts';
import { t, tNodes } from '../i18n/index.ts';
import { PassageSection } from './passages.tsx';

export function JsOnlyContent({ evidence }: { evidence: EvidenceByKind['js-only-content'] }): VNode {
  const before = <strong>{t('nWords', evidence.served)}</strong>;
  const after = <strong>{t('nWords', evidence.rendered)}</strong>;
  return (
    <>
      <section>
        <h3>{t('mainContent')}</h3>
        <p>{tNodes('wordsBeforeAndAfterScripts', before, after)}</p>
      </section>
      {evidence.text.length > 0 && <PassageSection title={t('whatScriptsDrew')} text={evidence.text} />}
    </>
  );
}
