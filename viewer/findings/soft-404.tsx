import type { VNode } from 'preact';
import type { EvidenceByKind } from '../../crawler-core/model/index.ts';
import { formatPercent } from '../format.ts';
import { t, tNodes } from '../i18n/index.ts';
import { Comparison } from './comparison.tsx';

type Soft404Evidence = EvidenceByKind['soft-404'];

export function Soft404({ evidence: { page, probe, scores } }: { evidence: Soft404Evidence }): VNode {
  const sides = [
    { name: t('theLinkedPage'), view: page, isAtFault: true },
    ...(probe ? [{ name: t('anInventedAddress'), view: probe }] : []),
  ];
  return (
    <>
      {scores && <Scores {...scores} />}
      <Comparison sides={sides} textLabel={t('mainText')} />
    </>
  );
}

function Scores({ words, tags, threshold }: NonNullable<Soft404Evidence['scores']>): VNode {
  return (
    <section>
      <h3>{t('likenessToProbe')}</h3>
      <p>
        {tNodes(
          'inWordsAndInMarkup',
          <strong>{formatPercent(words)}</strong>,
          <strong>{formatPercent(tags)}</strong>,
          <span class="muted">{t('likenessThreshold', formatPercent(threshold))}</span>,
        )}
      </p>
    </section>
  );
}
