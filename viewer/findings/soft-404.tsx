import type { VNode } from 'preact';
import { CLUE_NAMES } from '../../crawler-core/audits/index.ts';
import type { EvidenceByKind } from '../../crawler-core/model/index.ts';
import { formatPercent } from '../format.ts';
import { say, t, tNodes } from '../i18n/index.ts';
import { Comparison } from './comparison.tsx';

type Soft404Evidence = EvidenceByKind['soft-404'];

export function Soft404({ evidence }: { evidence: Soft404Evidence }): VNode {
  const { page, probe, scores, score, sibling } = evidence;
  const sides = [
    { name: t('theLinkedPage'), view: page, isAtFault: true },
    ...(probe ? [{ name: t('anInventedAddress'), view: probe }] : []),
    ...(sibling ? [{ name: t('aSimilarPage'), view: sibling }] : []),
  ];
  return (
    <>
      {scores && <Scores {...scores} />}
      {score && <Clues {...score} />}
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

function Clues({ total, threshold, clues }: NonNullable<Soft404Evidence['score']>): VNode {
  return (
    <section>
      <h3>{t('cluesOfRemoval')}</h3>
      <p>{t('cluesScore', total, threshold)}</p>
      <ul>
        {clues.map(({ clue, points }) => (
          <li key={clue}>
            <strong>+{points}</strong> {say(CLUE_NAMES[clue]())}
          </li>
        ))}
      </ul>
    </section>
  );
}
