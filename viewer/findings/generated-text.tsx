import type { VNode } from 'preact';
import type { AimlessEvidence, GeneratedTextEvidence } from '../../crawler-core/audits/index.ts';
import { formatPercent } from '../format.ts';
import { t } from '../i18n/index.ts';
import { Passages } from './passages.tsx';

const LANGUAGE_ERRORS = [
  ['impossiblePairs', t('wordsThatCannotBeNeighbours')],
  ['derailed', t('derailedSentences')],
  ['strayMarks', t('strayMarks')],
] as const;

function LanguageErrors({ evidence }: { evidence: AimlessEvidence }): VNode {
  return (
    <>
      {LANGUAGE_ERRORS.filter(([key]) => evidence[key].length > 0).map(([key, title]) => (
        <section key={key}>
          <h3>{title}</h3>
          <Passages text={evidence[key]} />
        </section>
      ))}
    </>
  );
}

function summaryOf(evidence: GeneratedTextEvidence): string {
  switch (evidence.sign) {
    case 'keyword-list':
      return t('listRepeatsWords', formatPercent(evidence.repeated));
    case 'stuffing':
      return t(
        'keywordsInWords',
        evidence.words,
        evidence.keywords.map(({ phrase, count }) => t('phraseTimes', phrase, count)).join(', '),
      );
    case 'aimless':
      return t('sentencesShareAWord', evidence.linked, evidence.followers);
  }
}

export function GeneratedText({ evidence }: { evidence: GeneratedTextEvidence }): VNode {
  return (
    <>
      <p>{summaryOf(evidence)}</p>
      <Passages text={evidence.text} />
      {evidence.sign === 'aimless' && <LanguageErrors evidence={evidence} />}
    </>
  );
}
