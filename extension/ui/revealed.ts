import type { HiddenTextEvidence } from '../../crawler-core/audits/index.ts';
import { listed } from '../../crawler-core/util/index.ts';
import { say, t } from '../../viewer/i18n/index.ts';
import { trickName } from '../../viewer/labels.ts';

/** Says which hidden passages were outlined in a tab. */
export function describeRevealed(passages: HiddenTextEvidence['passages']): string {
  const tricks = new Set(passages.map(({ trick }) => trickName(trick)));
  return t('outlinedHiddenPassages', passages.length, say(listed('semicolons', [...tricks])));
}
