// Measures how two pages differ. relation.ts decides from that whether they are copies.
import { changesBetween, type TextChange, type TokenRange } from '../../text/similarity/alignment.ts';
import { countWords, hasDigit, tokensOf } from '../../text/words.ts';
import type { PageText } from './page-text.ts';

/** This many changed words in a row are a new passage, and no longer a rewording. */
const MIN_PASSAGE_WORDS = 6;
/** The limit includes any changed words next to the name. */
const MAX_NAME_WORDS = 7;
/** Letters that a word must share with one in the title, since many languages inflect names. */
const STEM_LETTERS = 5;

/** What one page has that the other lacks. */
export interface DiffSide {
  page: PageText;
  changedWords: number;
  /** Changed words that name the page’s subject. */
  subjectWords: number;
  /** Changed words in whole passages of running text, and the length of the longest such passage. */
  passageWords: number;
  longestPassage: number;
  /** Changed words in text that few other pages have, not counting the subject. */
  ownWords: number;
  /** The text of each change that names the subject. */
  names: string[];
}

export interface TextDiff {
  sides: [DiffSide, DiffSide];
  changes: TextChange[];
  similarity: number;
  /** Each title has a word that the other lacks. */
  subjectsDiffer: boolean;
  /** How often, outside headings, one page’s subject replaces the other’s. */
  mentions: number;
  /** How many different numbers were replaced by other numbers, outside datelines: prices, sizes, hours, addresses. */
  facts: number;
}

const stemsOf = (text: string): number[] =>
  tokensOf(text.replace(/(?<!\p{L})\p{Lu}?\p{Ll}+(?![\p{L}\p{N}])/gu, (word) => word.slice(0, STEM_LETTERS)));

function subjectOnlyOf(page: PageText, other: PageText): Set<number> {
  const shared = new Set(stemsOf(other.subject));
  return new Set(stemsOf(page.subject).filter((stem) => !shared.has(stem)));
}

/** How often `other` uses the rarest of the words that only this page's subject has. */
function usesOfSubject(page: PageText, other: PageText): number {
  const shared = new Set(tokensOf(other.subject));
  const uses = tokensOf(page.subject)
    .filter((token) => !shared.has(token))
    .map((token) => other.tokens.reduce((count, each) => count + Number(each === token), 0));
  return uses.length > 0 ? Math.min(...uses) : 0;
}

const hasNumbers = (page: PageText, range: TokenRange): boolean => page.tokens.slice(...range).some(hasDigit);

const numbersIn = (page: PageText, range: TokenRange): string => String(page.quote(range).match(/\p{N}+/gu) ?? '');

/** Every page has its own date and author, so a dateline is not a difference. */
function withoutDateline({ parts }: PageText, [from, to]: TokenRange): TokenRange {
  const inside = parts.slice(from, to);
  const start = inside.findIndex((part) => part !== 'dateline');
  if (start < 0) return [from, from];
  // Under a headline, what follows the dateline is another change.
  const end = inside.indexOf('dateline', start);
  return [from + start, end < 0 ? to : from + end];
}

function namesSubject(page: PageText, range: TokenRange, subject: Set<number>): boolean {
  if (subject.size === 0 || countWords(page.tokens, ...range) > MAX_NAME_WORDS) return false;
  return stemsOf(page.quote(range)).some((stem) => subject.has(stem));
}

function tally(side: DiffSide, [from, to]: TokenRange, name: TokenRange | undefined): void {
  const { tokens, parts } = side.page;
  side.changedWords += countWords(tokens, from, to);
  if (name) {
    side.subjectWords += countWords(tokens, ...name);
    side.names.push(side.page.quote(name));
  }
  let inProse = 0;
  for (let at = from; at < to; at++) {
    if (name && at >= name[0] && at < name[1]) continue;
    const word = countWords(tokens, at, at + 1);
    if (parts[at] === 'own') side.ownWords += word;
    if (parts[at] === 'own' || parts[at] === 'stock' || parts[at] === 'label') inProse += word;
  }
  if (inProse < MIN_PASSAGE_WORDS) return;
  side.passageWords += inProse;
  side.longestPassage = Math.max(side.longestPassage, inProse);
}

const NO_CHANGES = { changedWords: 0, subjectWords: 0, passageWords: 0, longestPassage: 0, ownWords: 0 };
const emptySide = (page: PageText): DiffSide => ({ page, names: [], ...NO_CHANGES });

export function diffOf(first: PageText, second: PageText): TextDiff {
  const sides: [DiffSide, DiffSide] = [emptySide(first), emptySide(second)];
  const subjects = [subjectOnlyOf(first, second), subjectOnlyOf(second, first)] as const;
  const changes = changesBetween(first.tokens, second.tokens);
  const facts = new Set<string>();
  let mentions = 0;
  for (const change of changes) {
    const own = withoutDateline(first, change[0]);
    const other = withoutDateline(second, change[1]);
    const isName = [namesSubject(first, own, subjects[0]), namesSubject(second, other, subjects[1])];
    // "York" against "New York" is a change on one side only.
    const isNaming = isName.some(Boolean) && [own, other].every(([from, to], side) => isName[side] || from === to);
    tally(sides[0], change[0], isNaming ? own : undefined);
    tally(sides[1], change[1], isNaming ? other : undefined);
    if (isNaming && first.parts[own[0]] !== 'heading') mentions++;
    if (!hasNumbers(first, own) || !hasNumbers(second, other)) continue;
    const numbers = [numbersIn(first, own), numbersIn(second, other)];
    if (numbers.every(Boolean) && numbers[0] !== numbers[1]) facts.add(numbers.join(' '));
  }
  const similarity = 1 - (sides[0].changedWords + sides[1].changedWords) / (first.main.words + second.main.words);
  // A subject that the other page goes on using was not replaced.
  if (mentions > 0 && Math.max(usesOfSubject(first, second), usesOfSubject(second, first)) >= mentions) mentions = 0;
  const subjectsDiffer = subjects.every(({ size }) => size > 0);
  return { sides, changes, similarity, subjectsDiffer, mentions, facts: facts.size };
}
