/** What a page's title says of whether the page was written to rank. */
import type { Content } from '../../model/facts.ts';
import type { Template } from '../../profile/template.ts';
import { isFunctionWord } from '../../text/languages.ts';
import { shareIn, wordsOf } from '../../text/words.ts';
import { countEach } from '../../util/count-each.ts';

/** In a language whose function words are not known, these are most of them. */
const SHORT_WORD = /^[\p{sc=Latin}\p{sc=Cyrillic}]{1,3}$/u;
const REPEATED = { minWords: 2, minUses: 3 };
const MAX_SHARE_KNOWN = 0.25;
const QUERY_LIST = { count: 3, minWords: 3, maxWords: 9 };

export const titleWordsOf = ({ title }: Content): string[] =>
  [...new Set(wordsOf(title))].filter((word) => !SHORT_WORD.test(word) && !isFunctionWord(word));

/** Returns the words of the title that the text says over and over, if there are several. */
export function repeatedTitleWordsOf(content: Content, template: Template): string[] {
  const uses = countEach(template.prose(content).flatMap(wordsOf));
  const repeated = titleWordsOf(content).filter((word) => (uses.get(word) ?? 0) >= REPEATED.minUses);
  return repeated.length >= REPEATED.minWords ? repeated : [];
}

/** Whether a paragraph, or one of its sentences, is a list of search queries that each repeat a word of the title. */
export function listsQueries(title: string, paragraph: string): boolean {
  const { count, minWords, maxWords } = QUERY_LIST;
  return [paragraph, ...paragraph.split(/[.。]/)].some((list) => {
    const queries = list
      .split(/[,，、;|.。？]/)
      .map(wordsOf)
      .filter(({ length }) => length > 0);
    if (queries.length < count || queries.some(({ length }) => length < minWords || length > maxWords)) return false;
    return wordsOf(title).some((word) => !isFunctionWord(word) && queries.every((query) => query.includes(word)));
  });
}

/** Whether the texts of the site's other pages do not use these words of a page. */
export function areForeign(words: string[], { title }: Content, template: Template): boolean {
  // Most brief pages repeat no word, and the site's words are costly to gather.
  if (words.length === 0) return false;
  const others = template.pages.filter((page) => page.title !== title);
  const known = new Set(others.flatMap((page) => [page.title, ...template.prose(page)].flatMap(wordsOf)));
  return shareIn(new Set(words), known) <= MAX_SHARE_KNOWN;
}
