import type { Block } from '../../model/facts.ts';
import { languageOf } from '../../text/languages.ts';
import { proseOf, type RunningText, runningParagraphsOf } from './prose.ts';

/** Returns 1 for a term that no other page has, and less the more pages have it. */
export type Rarity = (term: string) => number;
export type RarityFor = (prose: RunningText) => Rarity;

/** A page with this share of another's terms is that page itself, or a copy or version of it. */
const SAME_TEXT = 0.7;

const termsOf = ({ sentences }: RunningText): Set<string> => new Set(sentences.flatMap(({ terms }) => terms));

/** Tells a page's own terms from those that the whole site uses, going by a sample of its pages. */
export function rarityAmong(sample: Block[][]): RarityFor {
  const holders = new Map<string, number[]>();
  sample.map(runningParagraphsOf).forEach((paragraphs, page) => {
    const language = languageOf(paragraphs);
    if (!language) return;
    for (const term of termsOf(proseOf(paragraphs, language))) holders.set(term, [...(holders.get(term) ?? []), page]);
  });
  return (prose) => {
    const terms = termsOf(prose);
    const shared = sample.map(() => 0);
    for (const term of terms) for (const page of holders.get(term) ?? []) shared[page] = (shared[page] ?? 0) + 1;
    const isOther = (page: number): boolean => (shared[page] ?? 0) < SAME_TEXT * terms.size;
    return (term) => 1 / (1 + (holders.get(term)?.filter(isOther).length ?? 0));
  };
}
