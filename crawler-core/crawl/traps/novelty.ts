/**
 * Measures novelty: what a page shows that its URL family has not. Dates, counters and words of its own URL do not
 * count.
 */
import type { Content } from '../../model/facts.ts';
import type { Link } from '../../model/packed-links.ts';
import type { Families } from '../../model/trap-families.ts';
import { wordsOf } from '../../text/words.ts';
import { partsOf, type UrlFamily } from '../../urls/shapes/family.ts';
import { decodePercent } from '../../urls/web-url.ts';
import type { NoveltyMemory } from './memory.ts';

/** A label, such as “Filtered by red, large” or “No events on 3 June”, is new only if it has a new word. */
const MAX_LABEL_WORDS = { plain: 8, withNumber: 20 };
/** Fewer new links with familiar texts may be “Log in” and “Print”, with a token or a way back. */
const MIN_NEW_LINKS = 3;
/** Past this many new words, a page's further blocks are remembered only verbatim, which is far cheaper. */
const MAX_WORDS_COMPARED = 300;

interface NewText {
  isNew: boolean;
  prose: number;
}

const calendarWords = new Map<string, Set<string>>();

/** The names of months and weekdays, in English and in the page's language. */
function calendarWordsOf(language: string): Set<string> {
  const code = /^[a-z]{2}\b/i.exec(language)?.[0].toLowerCase() ?? 'en';
  let words = calendarWords.get(code);
  if (!words) {
    const styles = (['long', 'short'] as const).flatMap((width) => [
      { month: width },
      { month: width, weekday: width, day: 'numeric' as const },
    ]);
    const formats = ['en', code].flatMap((locale) => styles.map((style) => new Intl.DateTimeFormat(locale, style)));
    const dates = Array.from({ length: 12 }, (_, month) => new Date(2024, month, 15));
    words = new Set(formats.flatMap((format) => dates.flatMap((date) => wordsOf(format.format(date)))));
    calendarWords.set(code, words);
  }
  return words;
}

/** Splits a text of the page into words, less numbers, dates and what the URL says. */
function ownWordsFor(url: string, { language }: Content): (text: string) => string[] {
  const urlWords = new Set(wordsOf(decodePercent(url)));
  const calendar = calendarWordsOf(language);
  return (text) => wordsOf(text).filter((word) => !/\d/.test(word) && !urlWords.has(word) && !calendar.has(word));
}

export const ownTitleOf = (url: string, content: Content): string => ownWordsFor(url, content)(content.title).join(' ');

/** Whether anything in the text is new, and the number of words in its new paragraphs. */
export function findNewText(url: string, content: Content, template: string, memory: NoveltyMemory): NewText {
  const isNewAsWritten = memory.of(`written ${template}`);
  const isNewBlock = memory.of(`blocks ${template}`);
  const isNewWord = memory.of(`words ${template}`);
  const ownWordsOf = ownWordsFor(url, content);
  const found = { isNew: false, prose: 0 };
  for (const [text, role] of content.blocks) {
    if (role === 'chrome' || !isNewAsWritten(text)) continue;
    if (found.prose >= MAX_WORDS_COMPARED) continue;
    const words = ownWordsOf(text);
    const isLabel = role === 'link' || words.length <= MAX_LABEL_WORDS[/\d/.test(text) ? 'withNumber' : 'plain'];
    if (isLabel ? words.filter(isNewWord).length === 0 : !isNewBlock(words.join(' '))) continue;
    found.isNew = true;
    if (!isLabel) found.prose += words.length;
  }
  return found;
}

/** Tests whether a link is a variant of the page's own URL, such as its print view or its feed. */
function selfLinkTest(url: string): (link: string) => boolean {
  const parts = [...new Set(partsOf(url))];
  const numbers = parts.filter((part) => /^\d/.test(part));
  const distinctive = numbers.length > 0 ? numbers : parts;
  return (link) => {
    const own = new Set(partsOf(decodePercent(link)));
    return distinctive.length > 0 && distinctive.every((part) => own.has(part));
  };
}

/** Whether the page leads out of its family to something new: a listing's items, a gallery's pictures. */
export function hasNewLinks(
  url: string,
  links: Link[],
  { template, form }: UrlFamily,
  families: Families,
  memory: NoveltyMemory,
): boolean {
  const isNewLink = memory.of(`links ${template}`);
  const isNewLabel = memory.of(`labels ${template}`);
  const isSelfLink = selfLinkTest(families.withoutSession(url));
  let count = 0;
  for (const link of links) {
    // An asset's query is often the time of day.
    const target = link.role === 'asset' ? (link.url.split('?', 1)[0] ?? '') : link.url;
    if (link.role === 'action' || !isNewLink(target)) continue;
    const hasNewLabel = isNewLabel(link.text) && link.text !== '';
    const plain = families.withoutSession(target);
    if ((plain !== target && !isNewLink(plain)) || count >= MIN_NEW_LINKS) continue;
    const family = families.of(plain);
    const isVariant = plain.split('?', 1)[0] === url.split('?', 1)[0] && family.form === 'combined';
    if (family.template === template || isVariant || (form === 'dated' && family.form === 'dated')) continue;
    // An event may well lie under its date, but then it has a name of its own.
    if (isSelfLink(plain) && !(hasNewLabel && /\p{L}/u.test(link.text) && !/\d/.test(link.text))) continue;
    count += hasNewLabel ? MIN_NEW_LINKS : 1;
  }
  return count >= MIN_NEW_LINKS;
}
