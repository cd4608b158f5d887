/** Whether a thin page says that it was removed: in words, or in the names of its classes, which are English on most sites. */

import { readsAsNotice } from '../../../text/notices/index.ts';
import { explainsShortness, isErrorHeadline, saysMissing, withoutQuotations } from '../../../text/phrases/missing.ts';
import { namesContent, saysRemoved } from '../../../text/phrases/removed.ts';
import { isAtMost } from '../../../text/words.ts';
import { isTelling, shareBack, stemsOf } from './names.ts';
import { type Body, type Outline, QUOTED, textsOf } from './outline.ts';

const OPENING_PASSAGES = 3;
/** A byline or an apology may come before a notice. A finished sentence that is longer is the page's own text. */
const MAX_PREAMBLE_WORDS = { unfinished: 25, sentence: 10 };
/** A notice comes to the point within this many sentences of a passage. */
const OPENING_SENTENCES = 2;
const MAX_SENTENCE_WORDS = 35;
const MAX_APOLOGY_WORDS = 5;
/** Short words of a headline come back by chance. */
const MAX_SHARE_OF_HEADLINE = 0.25;
const SENTENCE_END = /(?<=[.!?؟])\s+|(?<=[。！？])/;
const ERROR_CLASS =
  /error|not-?_?found|404|expired|removed|deleted|tombstone|unpublished|no-?_?(article|content|result|data|item|post|record)/i;
/** The headline as a word of its own, and not as the start of a plural. */
const NAMES_HEADLINE = new RegExp(`${QUOTED}(?!\\p{Ll})`, 'u');
const UNSEEN_FIELD = /^(hidden|submit)$/;

/** Vowel marks are optional in Arabic and Hebrew. */
const plain = (text: string): string => withoutQuotations(text).replace(/[\u0591-\u05c7\u064b-\u0652]/g, '');

/** What follows a real paragraph, such as "no reviews found", is about a part of the page. */
export function openingOf({ message }: Body): string[] {
  const first = message.slice(0, OPENING_PASSAGES).filter(({ within }) => within !== 'pre');
  const paragraph = first.findIndex(
    ({ text }) => !isAtMost([text], MAX_PREAMBLE_WORDS[/[.。]$/.test(text) ? 'sentence' : 'unfinished']),
  );
  return first.slice(0, paragraph < 0 ? undefined : paragraph + 1).map(({ key }) => key);
}

export const speaksOfLoss = (text: string): boolean => saysMissing(text) || saysRemoved(text);

const statesLoss = (sentence: string): boolean =>
  isAtMost([sentence], MAX_SENTENCE_WORDS) && speaksOfLoss(sentence) && !/[?？؟]$/.test(sentence);

/** Whether the page opens like a removal notice, in whatever words. */
export function opensLikeNotice({ headline }: Outline, body: Body): boolean {
  const [first = '', second = ''] = openingOf(body).map(plain);
  const texts = [first, `${first} ${second}`, `${plain(headline)} ${first} ${second}`];
  return texts.some(readsAsNotice) && !texts.some(explainsShortness);
}

/** `explicit` if a sentence also says what is gone: the page, the product, or the thing that its headline names. */
export function noticeOf({ headline, content }: Outline, body: Body): 'explicit' | 'vague' | undefined {
  if (isErrorHeadline(plain(content.title).trim())) return 'explicit';
  const passages = [headline, ...openingOf(body)].map((text) => plain(text).split(SENTENCE_END, OPENING_SENTENCES));
  const sentences = passages.flat().filter(statesLoss);
  if (sentences.length === 0 || openingOf(body).some(explainsShortness)) return undefined;
  if (sentences.some((sentence) => namesContent(sentence) || NAMES_HEADLINE.test(sentence))) return 'explicit';
  // After a sentence about something else, it is that thing that is gone.
  const opensWithLoss = ([first = '', second = '']: string[]): boolean =>
    statesLoss(first) || (statesLoss(second) && isAtMost([first], MAX_APOLOGY_WORDS));
  return passages.some(opensWithLoss) ? 'vague' : undefined;
}

/** Whether the page speaks of "this article" or the like and not of its subject, before a heading or a colon that brings in others. */
export function speaksOnlyOfItself({ headline, ownTitle }: Outline, { message }: Body): boolean {
  const last = message.at(-1);
  const said = textsOf(last?.role === 'heading' ? message.slice(0, -1) : message);
  const isClosed = (last?.role === 'heading' || /[:：]$/.test(last?.text ?? '')) && said.length <= OPENING_PASSAGES;
  const subject = headline || ownTitle;
  return (
    isClosed &&
    isTelling(subject) &&
    said.some(namesContent) &&
    shareBack(subject, stemsOf(said)) < MAX_SHARE_OF_HEADLINE
  );
}

/** Any form but a search box keeps a place ready for its errors. */
export function errorClassesOf({ content: { forms, styling } }: Outline): string[] {
  const hasForm = forms.some(({ fields }) => fields.filter(([, type]) => !UNSEEN_FIELD.test(type)).length > 1);
  return hasForm ? [] : styling.classes.flatMap(([name]) => (ERROR_CLASS.test(name) ? name : []));
}
