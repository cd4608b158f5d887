// Pages can have most of their words in common and still each be needed. One predicate for each way.
import { shareIn } from '../../text/words.ts';
import type { Contrast, Side } from './contrast.ts';
import type { PageText } from './page-text.ts';

/** A rewrite that changes one word in five scores about 0.8, give or take 0.05 on a short page. */
export const DEFAULT_SIMILARITY = 0.72;

/** In words. A copy may gain a sentence, however short it is. */
const SENTENCE = 35;
/** Of the difference that the threshold allows, this much may be whole passages. */
const PASSAGE_ALLOWANCE = 0.4;
/** Once the stock text is set aside, a page with this much of the rest changed says something else. */
const OWN_TEXT = { share: 0.5, words: 4, wordsUnderOneTitle: 15 };
/** One other number is a date or a counter. Under one title, it takes a table's worth. */
const FACTS = { least: 2, shareUnderOneTitle: 0.03 };
/** Of a long text only the ends are kept, so the middles must at least be about as long. */
const LEAST_LENGTH_RATIO = 0.9;
const LEAST_SHARED_LINKS = 0.8;
/** A reference manual marks up code at least once in this many words. */
const WORDS_PER_CODE = 100;
/** camelCase, snake_case or a.dotted.name, which is not how a town or a search phrase is written. */
const IDENTIFIER = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}|\w_\w|[a-z]{3}\.[a-z]{2}|\w{3}\.[A-Z][a-z]/u;
/** Two entries of a manual, under titles of their own, are copies only from this similarity on. */
const ENTRIES_ALIKE = 0.9;
/** A keyword page repeats its keyword, and may have a number or two of its own if it repeats it much. */
const KEYWORD = { mentions: 2, wordsPerMention: 200, mentionsPerFact: 4, facts: 2, mostOfText: 0.4 };
/** The more it repeats it, the more of the other words may be spun. A whole sentence of its own is not spinning. */
const SPUN = { share: 0.05, wordsPerMention: 4, mostOfText: 0.35, longestRun: 9 };
/** Under different titles, short texts are alike by chance: this many words in common, or this similarity, is not. */
const BEYOND_CHANCE = { words: 60, similarity: 0.85 };

/** `keyword`: the same text about another keyword or town. */
export type Relation = 'near-copy' | 'keyword' | 'unrelated';

const proseOf = ({ wordsIn }: PageText): number => wordsIn.own + wordsIn.stock + wordsIn.label;

const identifiersIn = (text: string): string[] =>
  (text.match(/\w+(\.\w+)*/g) ?? []).filter((word) => IDENTIFIER.test(word));

const isAbout = ({ main }: PageText, mentions: number): boolean => mentions * KEYWORD.wordsPerMention >= main.words;

function middlesDiffer({ sides }: Contrast): boolean {
  const lengths = sides.map(({ page: { content } }) =>
    content.blocks.reduce((length, [text]) => length + text.length, content.omitted?.[0] ?? 0),
  );
  const isLong = sides.some(({ page }) => page.content.omitted);
  return isLong && Math.min(...lengths) < LEAST_LENGTH_RATIO * Math.max(...lengths);
}

function listsDiffer({ sides: [a, b] }: Contrast): boolean {
  const [first, second] = [new Set(a.page.main.listing), new Set(b.page.main.listing)];
  return Math.min(shareIn(first, second), shareIn(second, first)) < LEAST_SHARED_LINKS;
}

/** As a translation that is under way has. */
function hasOwnPassages({ sides }: Contrast, threshold: number): boolean {
  const isReplaced = sides.every(({ inPassages }) => inPassages > 0);
  return sides.some(({ inPassages, page }) => {
    const allowed = PASSAGE_ALLOWANCE * (1 - threshold) * proseOf(page);
    return inPassages > (isReplaced ? allowed : Math.max(allowed, SENTENCE));
  });
}

/** As two products have, each with a line of its own above the terms of delivery. */
function sharesOnlyStock({ sides, subjectsDiffer }: Contrast): boolean {
  const saysOwn = ({ inOwnText, page }: Side, least: number): boolean =>
    inOwnText >= Math.max(least, OWN_TEXT.share * page.wordsIn.own);
  return subjectsDiffer
    ? sides.some((side) => saysOwn(side, OWN_TEXT.words))
    : sides.every((side) => saysOwn(side, OWN_TEXT.wordsUnderOneTitle));
}

/** As two branches have, or two models of a product. */
function hasOwnFacts({ sides, subjectsDiffer, facts }: Contrast): boolean {
  if (subjectsDiffer) return facts >= FACTS.least;
  return facts > Math.max(FACTS.least, FACTS.shareUnderOneTitle * sides[0].page.main.words);
}

function isReference({ content, main }: PageText): boolean {
  const code = content.tags.reduce((sum, [tag, count]) => sum + (tag === 'code' || tag === 'pre' ? count : 0), 0);
  return code * WORDS_PER_CODE >= main.words;
}

/** Then their titles differ by language, and not by subject. */
const isTranslation = ([a, b]: Contrast['sides']): boolean => a.page.content.language !== b.page.content.language;

function isAlikeByChance({ sides: [{ page, changed }], subjectsDiffer, similarity }: Contrast): boolean {
  return subjectsDiffer && page.main.words - changed < BEYOND_CHANCE.words && similarity < BEYOND_CHANCE.similarity;
}

/** A manual describes like things in like words, and each needs its entry. */
function documentsAnotherName({ sides, mentions }: Contrast): boolean {
  const [a = [], b = []] = sides.map(({ page }) => identifiersIn(`${page.content.title} ${page.subject}`));
  const namesDiffer = a.some((name) => !b.includes(name)) && b.some((name) => !a.includes(name));
  return (
    namesDiffer ||
    sides.some(
      ({ page, names }) =>
        names.some((name) => IDENTIFIER.test(name)) || (isAbout(page, mentions) && isReference(page)),
    )
  );
}

/** As a class's summary and the list of its uses are. */
function isAnotherEntry({ sides: [{ page: a }, { page: b }], similarity }: Contrast): boolean {
  return (
    a.content.title !== b.content.title && IDENTIFIER.test(`${a.subject} ${b.subject}`) && similarity < ENTRIES_ALIKE
  );
}

function differsByKeyword({ sides, mentions, facts }: Contrast): boolean {
  if (mentions < Math.max(KEYWORD.mentions, facts * KEYWORD.mentionsPerFact) || facts > KEYWORD.facts) return false;
  return (
    !isTranslation(sides) &&
    sides.every(({ page, changed, naming, longest, names }) => {
      const { words } = page.main;
      const spun = Math.min(SPUN.mostOfText * words, Math.max(SPUN.share * words, SPUN.wordsPerMention * mentions));
      const isOneText = longest <= SPUN.longestRun && changed - naming <= spun && naming <= KEYWORD.mostOfText * words;
      // A number in the name makes it a model, a version or a date.
      const isKeyword = isAbout(page, mentions) && !names.some((name) => /\p{Nd}/u.test(name));
      return isOneText && isKeyword && !isReference(page);
    })
  );
}

export function relationOf(contrast: Contrast, threshold: number): Relation {
  if (middlesDiffer(contrast) || sharesOnlyStock(contrast) || documentsAnotherName(contrast)) return 'unrelated';
  if (listsDiffer(contrast)) return 'unrelated';
  if (differsByKeyword(contrast)) return 'keyword';
  if (contrast.similarity < threshold || isAlikeByChance(contrast) || isAnotherEntry(contrast)) return 'unrelated';
  return hasOwnPassages(contrast, threshold) || hasOwnFacts(contrast) ? 'unrelated' : 'near-copy';
}
