import type { VNode } from 'preact';
import type { AimlessEvidence, GeneratedTextEvidence } from '../../crawler-core/audits/index.ts';
import { formatPercent } from '../format.ts';
import { t } from '../i18n/index.ts';
import { PassageSection, Passages } from './passages.tsx';

const LANGUAGE_ERRORS = [
  ['impossiblePairs', t('wordsThatCannotBeNeighbours')],
  ['derailed', t('derailedSentences')],
  ['strayMarks', t('strayMarks')],
] as const;

const languageErrors = (evidence: AimlessEvidence): VNode[] =>
  LANGUAGE_ERRORS.filter(([key]) => evidence[key].length > 0).map(([key, title]) => (
    <PassageSection key={key} title={title} text={evidence[key]} />
  ));

function summaryOf(evidence: GeneratedTextEvidence): string {
  switch (evidence.sign) {
    case 'keyword-list':
      return t('listRepeatsWords', formatPercent(evidence.repeated));
    case 'stuffing': {
      const keywords = evidence.keywords.map(({ phrase, count }) => t('phraseTimes', phrase, count));
      return t('keywordsInWords', evidence.words, keywords.join(', '));
    }
    case 'aimless':
      return t('sentencesShareAWord', evidence.linked, evidence.followers);
  }
}

export function GeneratedText({ evidence }: { evidence: GeneratedTextEvidence }): VNode {
  return (
    <>
      <p>{summaryOf(evidence)}</p>
      <Passages text={evidence.text} />
      {evidence.sign === 'aimless' && languageErrors(evidence)}
    </>
  );
}
