import { allText, type Content } from '../../model/facts.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import type { Template } from '../../profile/template.ts';
import { wordsOf } from '../../text/words.ts';

/**
 * The text by which a page is compared with others. A render lacks closed tabs and panels, and only some pages are
 * rendered, so a page counts as it was served unless its scripts added words of its own.
 */
export function comparedContent({ served, shown }: PageRecord, template: Template): Content | undefined {
  if (!served.content || !shown.content || served.content === shown.content) return shown.content;
  const servedWords = new Set(allText(served.content).flatMap(wordsOf));
  const addsWords = template.prose(shown.content).some((text) => wordsOf(text).some((word) => !servedWords.has(word)));
  return addsWords ? shown.content : { ...served.content, canonical: shown.content.canonical };
}
