import type { VNode } from 'preact';
import type { EvidenceByKind } from '../../crawler-core/model/index.ts';
import { nameSides } from '../../crawler-core/report/index.ts';
import { t } from '../i18n/index.ts';
import { Comparison } from './comparison.tsx';

export function Cloaking({ evidence }: { evidence: EvidenceByKind['cloaking'] }): VNode {
  const [ordinary, other] = nameSides(evidence);
  const sides = [
    { name: ordinary, view: evidence.ordinary },
    { name: other, view: evidence.other, isAtFault: true },
  ];
  return <Comparison sides={sides} textLabel={t('textOnlyHere')} />;
}
