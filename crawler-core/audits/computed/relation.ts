// Pages can have most of their words in common and still each be needed. Each predicate here is one such case.
import { shareIn } from '../../text/words.ts';
import type { PageText } from './page-text.ts';
import type { DiffSide, TextDiff } from './text-diff.ts';

/** A rewrite that changes one word in five scores about 0.8, give or take 0.05 on a short page. */
export const DEFAULT_SIMILARITY = 0.72;

/** A copy may gain one sentence, however short the page is. */
const MAX_SENTENCE_WORDS = 35;
/** Of the difference that the threshold allows, this much may be whole passages. */
const PASSAGE_ALLOWANCE = 0.4;
/** A page says something else if this much of its own text, leaving stock text aside, has changed. */
const OWN_TEXT = { share: 0.5, words: 4, wordsUnderOneTitle: 15 };
/** One changed number is a date or a counter. Pages with the same title must differ in a whole table of numbers. */
const FACTS = { min: 2, shareUnderOneTitle: 0.03 };
/** Every product has a price and an item number. Those alone do not set apart two descriptions of this length. */
const LONG_DESCRIPTION = { words: 150, minFacts: 3 };
/** Only the start and end of a long text are stored, so the middles can be compared only by length. */
const MIN_LENGTH_RATIO = 0.9;
const MIN_SHARED_LINKS = 0.8;
/** A reference manual marks up code at least once in this many words. */
const WORDS_PER_CODE = 100;
/** camelCase, snake_case or a.dotted.name, which is not how a town or a search phrase is written. */
const IDENTIFIER = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}|\w_\w|[a-z]{3}\.[a-z]{2}|\w{3}\.[A-Z][a-z]/u;
/** Two entries of a manual, under titles of their own, are copies only from this similarity on. */
const MIN_ENTRY_SIMILARITY = 0.9;
/** A keyword page repeats its keyword, and may have a number or two of its own if the keyword is frequent. */
const KEYWORD = { mentions: 2, wordsPerMention: 200, mentionsPerFact: 4, facts: 2, maxShare: 0.4 };
/** The more often the keyword occurs, the more other words may be spun (reworded). A new sentence is not spinning. */
const SPUN = { share: 0.05, wordsPerMention: 4, maxShare: 0.35, longestRun: 9 };
/** Short texts with different titles can be alike by chance, unless they reach one of these limits. */
const BEYOND_CHANCE = { words: 60, similarity: 0.85 };

/** `keyword`: the same text about another keyword or town. */
type Relation = 'near-copy' | 'keyword' | 'unrelated';

const proseOf = ({ wordsIn }: PageText): number => wordsIn.own + wordsIn.stock + wordsIn.label;

const identifiersIn = (text: string): string[] =>
  (text.match(/\w+(\.\w+)*/g) ?? []).filter((word) => IDENTIFIER.test(word));

const isAbout = ({ main }: PageText, mentions: number): boolean => mentions * KEYWORD.wordsPerMention >= main.words;

function middlesDiffer({ sides }: TextDiff): boolean {
  const lengths = sides.map(({ page: { content } }) =>
    content.blocks.reduce((length, [text]) => length + text.length, content.omitted?.[0] ?? 0),
  );
  const isLong = sides.some(({ page }) => page.content.omitted);
  return isLong && Math.min(...lengths) < MIN_LENGTH_RATIO * Math.max(...lengths);
}

function listsDiffer({ sides: [a, b] }: TextDiff): boolean {
  const first = new Set(a.page.main.listing);
  const second = new Set(b.page.main.listing);
  return Math.min(shareIn(first, second), shareIn(second, first)) < MIN_SHARED_LINKS;
}

/** For example, a page that is partly translated. */
function hasOwnPassages({ sides }: TextDiff, threshold: number): boolean {
  const isReplaced = sides.every(({ passageWords }) => passageWords > 0);
  return sides.some(({ passageWords, page }) => {
    const allowed = PASSAGE_ALLOWANCE * (1 - threshold) * proseOf(page);
    return passageWords > (isReplaced ? allowed : Math.max(allowed, MAX_SENTENCE_WORDS));
  });
}

/** For example, two products, each with a line of its own above the terms of delivery. */
function sharesOnlyStock({ sides, subjectsDiffer }: TextDiff): boolean {
  const saysOwn = ({ ownWords, page }: DiffSide, min: number): boolean =>
    ownWords >= Math.max(min, OWN_TEXT.share * page.wordsIn.own);
  return subjectsDiffer
    ? sides.some((side) => saysOwn(side, OWN_TEXT.words))
    : sides.every((side) => saysOwn(side, OWN_TEXT.wordsUnderOneTitle));
}

/** For example, two branches of a shop, or two models of a product. */
function hasOwnFacts({ sides, subjectsDiffer, facts }: TextDiff): boolean {
  const isLong = sides.every(({ page }) => page.wordsIn.own >= LONG_DESCRIPTION.words);
  if (subjectsDiffer) return facts >= (isLong ? LONG_DESCRIPTION.minFacts : FACTS.min);
  return facts > Math.max(FACTS.min, FACTS.shareUnderOneTitle * sides[0].page.main.words);
}

function isReference({ content, main }: PageText): boolean {
  const code = content.tags.reduce((sum, [tag, count]) => sum + (tag === 'code' || tag === 'pre' ? count : 0), 0);
  return code * WORDS_PER_CODE >= main.words;
}

/** The titles of translations differ by language, and not by subject. */
const isTranslation = ([a, b]: TextDiff['sides']): boolean => a.page.content.language !== b.page.content.language;

function isAlikeByChance({ sides: [{ page, changedWords }], subjectsDiffer, similarity }: TextDiff): boolean {
  return (
    subjectsDiffer && page.main.words - changedWords < BEYOND_CHANCE.words && similarity < BEYOND_CHANCE.similarity
  );
}

/** A manual describes similar functions in similar words, but each needs its own entry. */
function documentsAnotherName({ sides, mentions }: TextDiff): boolean {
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

/** For example, the summary of a class and the list of its uses in an API manual. */
function isAnotherEntry({ sides: [{ page: a }, { page: b }], similarity }: TextDiff): boolean {
  return (
    a.content.title !== b.content.title &&
    IDENTIFIER.test(`${a.subject} ${b.subject}`) &&
    similarity < MIN_ENTRY_SIMILARITY
  );
}

function differsByKeyword({ sides, mentions, facts }: TextDiff): boolean {
  if (mentions < Math.max(KEYWORD.mentions, facts * KEYWORD.mentionsPerFact) || facts > KEYWORD.facts) return false;
  return (
    !isTranslation(sides) &&
    sides.every(({ page, changedWords, subjectWords, longestPassage, names }) => {
      const { words } = page.main;
      const spun = Math.min(SPUN.maxShare * words, Math.max(SPUN.share * words, SPUN.wordsPerMention * mentions));
      const isOneText =
        longestPassage <= SPUN.longestRun &&
        changedWords - subjectWords <= spun &&
        subjectWords <= KEYWORD.maxShare * words;
      // A number in the name makes it a model, a version or a date.
      const isKeyword = isAbout(page, mentions) && !names.some((name) => /\p{Nd}/u.test(name));
      return isOneText && isKeyword && !isReference(page);
    })
  );
}

export function relationOf(diff: TextDiff, threshold: number): Relation {
  if (middlesDiffer(diff) || sharesOnlyStock(diff) || documentsAnotherName(diff)) return 'unrelated';
  if (listsDiffer(diff)) return 'unrelated';
  if (differsByKeyword(diff)) return 'keyword';
  if (diff.similarity < threshold || isAlikeByChance(diff) || isAnotherEntry(diff)) return 'unrelated';
  return hasOwnPassages(diff, threshold) || hasOwnFacts(diff) ? 'unrelated' : 'near-copy';
}
