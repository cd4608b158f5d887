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

export const titleWordsOf = ({ title }: Content): string[] =>
  [...new Set(wordsOf(title))].filter((word) => !SHORT_WORD.test(word) && !isFunctionWord(word));

/** Returns the words of the title that the text says over and over, if there are several. */
export function repeatedTitleWordsOf(content: Content, template: Template): string[] {
  const uses = countEach(template.prose(content).flatMap(wordsOf));
  const repeated = titleWordsOf(content).filter((word) => (uses.get(word) ?? 0) >= REPEATED.minUses);
  return repeated.length >= REPEATED.minWords ? repeated : [];
}

/** Whether the texts of the site's other pages do not use these words of a page. */
export function areForeign(words: string[], { title }: Content, template: Template): boolean {
  // Most brief pages repeat no word, and the site's words are costly to gather.
  if (words.length === 0) return false;
  const others = template.pages.filter((page) => page.title !== title);
  const known = new Set(others.flatMap((page) => [page.title, ...template.prose(page)].flatMap(wordsOf)));
  return shareIn(new Set(words), known) <= MAX_SHARE_KNOWN;
}
