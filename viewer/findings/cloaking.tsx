import type { VNode } from 'preact';
import type { CloakingDifference, EvidenceByKind } from '../../crawler-core/model/index.ts';
import { nameSides } from '../../crawler-core/report/index.ts';
import { capitalised } from '../../crawler-core/util/index.ts';
import { say, t } from '../i18n/index.ts';
import { Comparison } from './comparison.tsx';

function Difference({ difference }: { difference: CloakingDifference }): VNode {
  const [ordinary, other] = nameSides(difference);
  const sides = [
    { name: capitalised(say(ordinary)), view: difference.ordinary },
    { name: capitalised(say(other)), view: difference.other, isAtFault: true },
  ];
  return <Comparison sides={sides} textLabel={t('textOnlyHere')} />;
}

export function Cloaking({ evidence }: { evidence: EvidenceByKind['cloaking'] }): VNode {
  return (
    <>
      {[evidence, ...(evidence.more ?? [])].map((difference) => (
        <Difference key={`${difference.trick} ${difference.other.audience}`} difference={difference} />
      ))}
    </>
  );
}
