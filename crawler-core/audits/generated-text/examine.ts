import type { Block } from '../../model/facts.ts';
import { languageOf } from '../../text/languages.ts';
import { excerpt } from '../evidence.ts';
import { keywordListIn } from './keyword-list.ts';
import { keywordsOf } from './keywords.ts';
import type { GeneratedTextEvidence } from './kinds.ts';
import { isEnoughToJudge, paragraphsOf, proseOf, runningParagraphsOf } from './prose.ts';
import type { RarityFor } from './rarity.ts';
import { isPlainSalad, type Reading, readingOf } from './signals.ts';
import { stuffingIn, withoutKeywords } from './stuffing.ts';

const MOST_SHOWN = 3;
const shown = (passages: string[]): string[] => excerpt(passages.slice(0, MOST_SHOWN));

/** Judges a page's main text, the cheapest test first. `isAimless` is the model, which training replaces. */
export function examine(
  blocks: Block[],
  rarityFor: RarityFor,
  isAimless: (reading: Reading) => boolean,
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

  const reading = readingOf(withoutKeywords(prose, keywords), rarityFor);
  if (!reading || !(isAimless(reading) || isPlainSalad(reading))) return undefined;
  const { cohesion, pairing, slips } = reading;
  return {
    sign: 'aimless',
    text: shown(prose.paragraphs),
    followers: cohesion.followers,
    linked: cohesion.linked,
    impossiblePairs: excerpt([...new Set(slips.pairs)]),
    derailed: shown(slips.derailed),
    strayMarks: shown(pairing.strays),
  };
}
