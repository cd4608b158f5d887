import { allText, type Content } from '../../model/facts.ts';
import { isTested, type PageRecord } from '../../profile/page-record.ts';
import type { Template } from '../../profile/template.ts';
import { isAtMost, wordsOf } from '../../text/words.ts';

/** On a longer page, a rotating quote is too small a part to make it a copy. */
const MAX_THIN_PAGE_WORDS = 100;

/** Drops the text that further requests for the page did not get, unless just one of several lacks it. Two thin pages may draw the same quote by chance. */
function withoutRotating(content: Content, { views }: PageRecord, template: Template): Content {
  const again = views.flatMap((view) =>
    isTested(view) && !view.rendered && view.content?.title === content.title ? view.content : [],
  );
  if (again.every((each) => each === content) || !isAtMost(template.prose(content), MAX_THIN_PAGE_WORDS))
    return content;
  const texts = again.map((each) => new Set(allText(each)));
  const isSteady = (text: string): boolean =>
    texts.filter((each) => !each.has(text)).length <= Math.min(1, texts.length / 2);
  return { ...content, blocks: content.blocks.filter(([text, role]) => role !== 'text' || isSteady(text)) };
}

/**
 * The text by which a page is compared with others. A render lacks closed tabs and panels, and only some pages are
 * rendered, so a page counts as it was served unless its scripts added words of its own.
 */
export function comparedContent(record: PageRecord, template: Template): Content | undefined {
  const { served, shown } = record;
  if (!served.content || !shown.content) return shown.content;
  const steady = withoutRotating(served.content, record, template);
  if (served.content === shown.content) return steady;
  const servedWords = new Set(allText(served.content).flatMap(wordsOf));
  const addsWords = template.prose(shown.content).some((text) => wordsOf(text).some((word) => !servedWords.has(word)));
  // A thin render may only have drawn another quote.
  const hasLostText = steady.blocks.length < served.content.blocks.length;
  const rotates = hasLostText && isAtMost(template.prose(shown.content), MAX_THIN_PAGE_WORDS);
  return addsWords && !rotates ? shown.content : { ...steady, canonical: shown.content.canonical };
}
