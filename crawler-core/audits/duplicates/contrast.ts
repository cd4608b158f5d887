// Measures how two pages differ. What that makes them is for relation.ts to say.
import { type Change, changesBetween, type Range } from '../../text/similarity/alignment.ts';
import { countWords, hasDigit, tokensOf } from '../../text/tokens.ts';
import type { PageText } from './page-text.ts';

/** This many changed words in a row say something else, and are no longer a choice of words. */
const PASSAGE = 6;
/** In words, with any that changed next to it. */
const LONGEST_NAME = 7;
/** Letters that a word must share with one in the title, since many languages inflect names. */
const STEM = 5;

/** What one page has that the other lacks, in words. */
export interface Side {
  page: PageText;
  changed: number;
  /** Of those, in the places that name its subject. */
  naming: number;
  /** In passages of running text. */
  inPassages: number;
  /** The longest such passage. */
  longest: number;
  /** In text that few other pages have, its subject aside. */
  inOwnText: number;
  /** How it names its subject, each time. */
  names: string[];
}

export interface Contrast {
  sides: [Side, Side];
  changes: Change[];
  similarity: number;
  /** Each title has a word that the other lacks. */
  subjectsDiffer: boolean;
  /** Places below the headings where one subject stands for the other. */
  mentions: number;
  /** Numbers that stand for other numbers: prices, sizes, hours, addresses. A repeat counts once, a dateline not at all. */
  facts: number;
}

const stemsOf = (text: string): number[] =>
  tokensOf(text.replace(/(?<!\p{L})\p{Lu}?\p{Ll}+(?![\p{L}\p{N}])/gu, (word) => word.slice(0, STEM)));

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

function numbersIn(page: PageText, range: Range): string {
  return page.tokens.slice(...range).some(hasDigit) ? String(page.quote(range).match(/\p{N}+/gu) ?? '') : '';
}

/** Every page has its own date and author, so those tell nothing. */
function withoutDateline({ parts }: PageText, [from, to]: Range): Range {
  const inside = parts.slice(from, to);
  const start = inside.findIndex((part) => part !== 'dateline');
  if (start < 0) return [from, from];
  // Under a headline, what follows the dateline is another change.
  const end = inside.indexOf('dateline', start);
  return [from + start, end < 0 ? to : from + end];
}

function namesSubject(page: PageText, range: Range, subject: Set<number>): boolean {
  if (subject.size === 0 || countWords(page.tokens, ...range) > LONGEST_NAME) return false;
  return stemsOf(page.quote(range)).some((stem) => subject.has(stem));
}

function tally(side: Side, [from, to]: Range, name: Range | undefined): void {
  const { tokens, parts } = side.page;
  side.changed += countWords(tokens, from, to);
  if (name) {
    side.naming += countWords(tokens, ...name);
    side.names.push(side.page.quote(name));
  }
  let inProse = 0;
  for (let at = from; at < to; at++) {
    if (name && at >= name[0] && at < name[1]) continue;
    const word = countWords(tokens, at, at + 1);
    if (parts[at] === 'own') side.inOwnText += word;
    if (parts[at] === 'own' || parts[at] === 'stock' || parts[at] === 'label') inProse += word;
  }
  if (inProse < PASSAGE) return;
  side.inPassages += inProse;
  side.longest = Math.max(side.longest, inProse);
}

export function contrastOf(first: PageText, second: PageText): Contrast {
  const sideOf = (page: PageText): Side => ({
    page,
    changed: 0,
    naming: 0,
    inPassages: 0,
    longest: 0,
    inOwnText: 0,
    names: [],
  });
  const sides: [Side, Side] = [sideOf(first), sideOf(second)];
  const subjects = [subjectOnlyOf(first, second), subjectOnlyOf(second, first)] as const;
  const changes = changesBetween(first.tokens, second.tokens);
  const facts = new Set<string>();
  let mentions = 0;
  for (const change of changes) {
    const [own, other] = [withoutDateline(first, change[0]), withoutDateline(second, change[1])];
    const naming = [namesSubject(first, own, subjects[0]), namesSubject(second, other, subjects[1])];
    // "York" against "New York" is a change on one side only.
    const isNaming = naming.some(Boolean) && [own, other].every(([from, to], side) => naming[side] || from === to);
    tally(sides[0], change[0], isNaming ? own : undefined);
    tally(sides[1], change[1], isNaming ? other : undefined);
    if (isNaming && first.parts[own[0]] !== 'heading') mentions++;
    const numbers = [numbersIn(first, own), numbersIn(second, other)];
    if (numbers.every(Boolean) && numbers[0] !== numbers[1]) facts.add(numbers.join(' '));
  }
  const similarity = 1 - (sides[0].changed + sides[1].changed) / (first.main.words + second.main.words);
  // A subject that the other page goes on using was not replaced.
  if (mentions > 0 && Math.max(usesOfSubject(first, second), usesOfSubject(second, first)) >= mentions) mentions = 0;
  const subjectsDiffer = subjects.every(({ size }) => size > 0);
  return { sides, changes, similarity, subjectsDiffer, mentions, facts: facts.size };
}
