import type { Block } from '../../model/facts.ts';
import { languageOf } from '../../text/languages.ts';
import { keywordListIn } from '../../text/stuffing.ts';
import { excerpt } from '../evidence.ts';
import { keywordsOf, stuffingIn, withoutKeywords } from './keywords.ts';
import type { GeneratedTextEvidence } from './kinds.ts';
import { isEnoughToJudge, paragraphsOf, proseOf, runningParagraphsOf } from './prose.ts';
import type { RarityFor } from './rarity.ts';
import { analyse, type TextAnalysis } from './signals.ts';
import { type ScoredSentence, SHAPE } from './word-order.ts';

const PASSAGES_SHOWN = 3;
const shown = (passages: string[]): string[] => excerpt(passages.slice(0, PASSAGES_SHOWN));

/** A sentence is quoted as evidence above these log-odds. */
const UNLIKELY_ODDS = 1.5;

/** Returns the words that the network had in view when it gave its highest score. */
function worstRunOf({ words, scores }: ScoredSentence): string {
  const end = 1 + scores.reduce((worst, score, at) => (score > (scores[worst] ?? 0) ? at : worst), 0);
  const run = words.slice(Math.max(0, end - SHAPE.window), end).join(' ');
  return run.replace(/ (?=[,.;:!?)\u3000-\uffef])|(?<=[(\u3000-\uffef]) /g, '');
}

/** Judges a page's main text, the cheapest test first. `isAimless` is the model, which training replaces. */
export function examine(
  blocks: Block[],
  rarityFor: RarityFor,
  isAimless: (analysis: TextAnalysis) => boolean,
): GeneratedTextEvidence | 'unjudged-language' | undefined {
  const list = keywordListIn(paragraphsOf(blocks));
  if (list) return { sign: 'keyword-list', text: shown(list.paragraphs), repeated: list.repeated };
  const paragraphs = runningParagraphsOf(blocks);
  if (!isEnoughToJudge(paragraphs)) return undefined;
  const language = languageOf(paragraphs);
  if (!language) return 'unjudged-language';

  const prose = proseOf(paragraphs, language);
  const keywords = keywordsOf(prose);
  const stuffing = stuffingIn(prose, keywords);
  if (stuffing) {
    const isStuffed = (text: string): boolean => stuffing.some(({ phrase }) => text.toLowerCase().includes(phrase));
    return {
      sign: 'stuffing',
      text: shown(prose.paragraphs.filter(isStuffed)),
      keywords: stuffing.map(({ phrase, count }) => ({ phrase, count })),
      words: Math.round(prose.size),
    };
  }

  const analysis = analyse(withoutKeywords(prose, keywords), rarityFor);
  if (!analysis || !isAimless(analysis)) return undefined;
  const { cohesion, pairing, scored } = analysis;
  const unlikely = scored.filter(({ odds }) => odds > UNLIKELY_ODDS).sort((a, b) => b.odds - a.odds);
  return {
    sign: 'aimless',
    text: shown(prose.paragraphs),
    followers: cohesion.followers,
    linked: cohesion.linked,
    impossiblePairs: excerpt([...new Set(unlikely.map(worstRunOf))]),
    derailed: shown(unlikely.map(({ text }) => text)),
    strayMarks: shown(pairing.strays),
  };
}
